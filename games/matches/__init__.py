"""Quick match: rooms that gather strangers and start by themselves."""
