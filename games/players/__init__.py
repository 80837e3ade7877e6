"""Who someone is from one room to the next: their token and their name."""
