"""The pages and routes of players' own lists. `wordlists/saved.py` stores them."""
