"""Grid-puzzle algorithms in pure Python."""
