"""A slow, plain check of a word search, which shares no code with the generator's placing or scanning."""

from solvers.letters import cells_of

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def copies(grid, cells):
    """The set of cells of each place where `cells` can be read in a straight line."""
    size, found = len(grid), set()
    for row in range(size):
        for column in range(size):
            for down, across in STEPS if grid[row][column] == cells[0] else ():
                path = [(row + i * down, column + i * across) for i in range(len(cells))]
                if [grid[r][c] for r, c in path if 0 <= r < size and 0 <= c < size] == list(cells):
                    found.add(frozenset(path))
    return found


def step_of(path):
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def check(puzzle, words, *, steps=STEPS, hidden=None, **spelling):
    """`puzzle` is JSON. Every word lies on a line of its own, and elsewhere only inside another word."""
    grid, hidden = puzzle["grid"], hidden or {}
    assert {len(grid), *map(len, grid)} == {puzzle["size"]}
    assert [word["text"] for word in puzzle["words"]] == list(words)
    places = [frozenset(map(tuple, word["path"])) for word in puzzle["words"]]
    two_way = any((-down, -across) in steps for down, across in steps)
    for word, place in zip(puzzle["words"], places, strict=True):
        path, cells = (
            [tuple(cell) for cell in word["path"]],
            cells_of(hidden.get(word["text"], word["text"]), **spelling),
        )
        down, across = step_of(path)
        assert (down, across) in steps
        assert path == [(path[0][0] + i * down, path[0][1] + i * across) for i in range(len(cells))]
        assert min(map(min, path)) >= 0
        assert tuple(grid[row][column] for row, column in path) == cells
        own = {copy for copy in copies(grid, cells) if not any(copy < other for other in places)}
        # Where no line may be read both ways, STOP and POTS cannot share one.
        assert own == {place} or (not two_way and place in own and own <= set(places)), word["text"]


def filler_cells(puzzle):
    used = {tuple(cell) for word in puzzle["words"] for cell in word["path"]}
    return [
        (r, c)
        for r, row in enumerate(puzzle["grid"])
        for c, text in enumerate(row)
        if text and (r, c) not in used
    ]
