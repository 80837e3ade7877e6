"""Seeded nonsense, of every shape that JSON allows."""

ATOMS = [
    *(None, True, False, 0, 1, -1, 2, 7, 2**31, 10**30, 0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "a", "search", "first", "<b>x</b>", "\0", "\ud800", "ß", "🦊", "x" * 300),
]


def junk(rng, depth=3):
    shape = rng.random()
    if depth == 0 or shape < 0.5:
        return rng.choice(ATOMS)
    if shape < 0.65:
        return [[rng.randint(-2, 12), rng.randint(-2, 12)] for _ in range(rng.randrange(6))]
    if shape < 0.85:
        return [junk(rng, depth - 1) for _ in range(rng.randrange(4))]
    keys = ["words", "seconds", "size", "scoring", "puzzle", "level", "pack", "title", "\0", ""]
    return {rng.choice(keys): junk(rng, depth - 1) for _ in range(rng.randrange(3))}
