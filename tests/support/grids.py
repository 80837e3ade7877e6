"""Solving a word search as a player does: from the letters alone."""

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def find_path(grid, word):
    """For words whose cells are single characters."""
    letters = [char for char in word.upper() if char.isalnum()]
    cells = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
    for row, column in (cell for cell, letter in cells.items() if letter == letters[0]):
        for down, right in STEPS:
            path = [[row + down * i, column + right * i] for i in range(len(letters))]
            if [cells.get(tuple(cell)) for cell in path] == letters:
                return path
    raise AssertionError(f"{word} is not in the grid")


def solve(puzzle):
    return {word: find_path(puzzle["grid"], word) for word in puzzle["words"]}
