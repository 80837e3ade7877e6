"""Ratings, leaderboards, and play that is too fast to count."""
