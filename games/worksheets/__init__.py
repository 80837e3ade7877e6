"""Puzzles on paper: the worksheet maker, and a room's or the library's worksheet."""
