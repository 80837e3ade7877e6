"""Slow and plainly right ways to trace words, to check the fast ones against."""

from itertools import pairwise


def touches(a, b, diagonals):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(down, across) == 1 if diagonals else down + across == 1


def cells(board):
    return [(row, column) for row in range(len(board)) for column in range(len(board[0]))]


def is_path(board, word, path, diagonals):
    path = [tuple(cell) for cell in path]
    return (
        set(path) <= set(cells(board))
        and len(set(path)) == len(path)
        and "".join(board[row][column] for row, column in path).upper() == word
        and all(touches(a, b, diagonals) for a, b in pairwise(path))
    )


def can_trace(board, word, diagonals):
    everywhere = cells(board)
    near = {a: [b for b in everywhere if touches(a, b, diagonals)] for a in everywhere}

    def extend(choices, used, rest):
        return not rest or any(
            extend(near[cell], used | {cell}, rest[len(letters) :])
            for cell in choices
            if cell not in used and rest.startswith(letters := board[cell[0]][cell[1]])
        )

    return extend(everywhere, frozenset(), word)


def winding_path(height, width, length, random):
    """A random path, made by bending a snake through the whole board at its ends again and again."""
    path = [(r, c if r % 2 else width - 1 - c) for r in range(height) for c in range(width)]
    for _ in range(15 * len(path)):
        if random.random() < 0.5:
            path.reverse()
        down, across = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        bitten = path[-1][0] + down, path[-1][1] + across
        if 0 <= bitten[0] < height and 0 <= bitten[1] < width:
            after = path.index(bitten) + 1
            path[after:] = reversed(path[after:])
    return path[:length]
