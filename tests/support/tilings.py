"""A slow, plainly right tiling solver and checker. They share no code with the real ones.

A puzzle here is what players are shown: `board` and `pieces` as rows, `rotate` and `reflect`.
"""


def squares(rows):
    return {(r, c): colour for r, row in enumerate(rows) for c, colour in enumerate(row) if colour != " "}


def motions(puzzle):
    """Functions of a cell: every mix of the quarter turns and the left-right flip that the puzzle allows."""

    def motion(turns, flip):
        def move(r, c):
            for _ in range(turns):
                r, c = c, -r
            return r, -c if flip else c

        return move

    flips = (False, True) if puzzle["reflect"] else (False,)
    return [motion(turns, flip) for turns in range(4 if puzzle["rotate"] else 1) for flip in flips]


def moved(shape, motion=lambda r, c: (r, c)):
    image = {motion(*cell): value for cell, value in shape.items()}
    top, left = min(r for r, _ in image), min(c for _, c in image)
    return {(r - top, c - left): value for (r, c), value in image.items()}


def outline_of(tiling):
    """A tiling without its pieces' names, so that swapping identical pieces changes nothing."""
    return frozenset(frozenset(map(tuple, laid["cells"])) for laid in tiling)


def assert_tiles(puzzle, tiling):
    board = squares(puzzle["board"])
    assert sorted(tuple(cell) for laid in tiling for cell in laid["cells"]) == sorted(board)
    assert len({laid["piece"] for laid in tiling}) == len(tiling)
    for laid in tiling:
        piece = squares(puzzle["pieces"][laid["piece"]])
        lying = moved({tuple(cell): board[tuple(cell)] for cell in laid["cells"]})
        assert any(lying == moved(piece, motion) for motion in motions(puzzle))


def each_tiling(puzzle):
    """Tries every unused piece, every way round, on the first empty cell."""
    board = squares(puzzle["board"])
    ways = [
        {frozenset(moved(squares(rows), motion).items()) for motion in motions(puzzle)}
        for rows in puzzle["pieces"]
    ]

    def fill(empty, unused):
        if not empty:
            yield []
            return
        top, left = min(empty)
        for piece in {frozenset(ways[piece]): piece for piece in unused}.values():
            for way in ways[piece]:
                (r0, c0), _ = min(way)
                lying = {(r - r0 + top, c - c0 + left): colour for (r, c), colour in way}
                if all(cell in empty and board[cell] == colour for cell, colour in lying.items()):
                    laid = {"piece": piece, "cells": [list(cell) for cell in sorted(lying)]}
                    for rest in fill(empty - set(lying), unused - {piece}):
                        yield [laid, *rest]

    return fill(set(board), set(range(len(ways))))


def family_of(puzzle, outline):
    """The outline's images under the symmetries of the coloured board."""
    board = squares(puzzle["board"])
    owners = {cell: part for part in outline for cell in part}
    images = [moved(owners, motion) for motion in motions(puzzle) if moved(board, motion) == board]
    return frozenset(
        frozenset(frozenset(cell for cell in image if image[cell] == part) for part in outline)
        for image in images
    )
