"""The puzzles and word lists that editors keep and publish."""
