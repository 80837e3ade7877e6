"""My things: a visitor's own lists, groups, challenges and rooms."""
