"""What every page and route shares: the visitor, rate limits, error pages and navigation."""
