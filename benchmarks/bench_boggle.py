"""Boards a second, and the time to get the dictionary ready, beside a textbook trie search and pyggle."""

import random
import tracemalloc
from functools import partial

from benchmarks.report import cpu_seconds, row
from solvers.boggle import find_words
from solvers.lexicon import Lexicon, english, read_words

BOARDS = 2000
PEER_BOARDS = 400
ROUNDS = 3


def textbook_trie(text):
    root = {}
    for word in text.split():
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word
    return root


def textbook_search(board, root):
    found, visited = set(), set()

    def visit(row, column, node):
        if not (0 <= row < len(board) and 0 <= column < len(board[0])) or (row, column) in visited:
            return
        node = node.get(board[row][column])
        if node is None:
            return
        if "$" in node:
            found.add(node["$"])
        visited.add((row, column))
        for down, right in ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)):
            visit(row + down, column + right, node)
        visited.remove((row, column))

    for start in range(len(board) * len(board[0])):
        visit(*divmod(start, len(board[0])), root)
    return found


def pyggle_search(words):
    try:
        from pyggle import Boggle
    except ImportError:
        return None
    game = Boggle([["a"]], words)  # Its trie is built once, like the others.

    def search(board):
        game.board = [[letter.lower() for letter in cells] for cells in board]
        return {word.upper() for word in game.solve()}

    return search


def ready(text):
    lexicon = Lexicon(read_words(text)[0])
    find_words([["A"]], lexicon)
    return lexicon


def rate(search, boards):
    return len(boards) / cpu_seconds(lambda: [len(search(board)) for board in boards], repeats=1)


def megabytes(build):
    tracemalloc.start()
    kept = build()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size / 1e6


def run():
    text = "\n".join(english().words)
    dice = random.Random(1)
    letters = text.replace("\n", "")
    boards = [
        [dice.choices(letters, k=4) for _ in range(4)] for _ in range(2 * BOARDS + ROUNDS * PEER_BOARDS)
    ]

    ours, theirs = cpu_seconds(lambda: ready(text)), cpu_seconds(lambda: textbook_trie(text))
    row("dictionary ready, against building a trie", f"{ours:.3f} s / {theirs:.3f} s = {ours / theirs:.2f}",
        "<= 0.33", ours <= theirs / 3)  # fmt: skip
    ours, theirs = megabytes(lambda: ready(text)), megabytes(lambda: textbook_trie(text))
    row("its memory", f"{ours:.0f} MB / {theirs:.0f} MB")

    search = partial(find_words, lexicon=ready(text))
    cold = rate(search, boards[:BOARDS])
    rate(search, boards[BOARDS : 2 * BOARDS])
    peers = {"textbook trie": partial(textbook_search, root=textbook_trie(text))}
    if pyggle := pyggle_search(english().words):
        peers["pyggle"] = pyggle
    else:
        row("pyggle", "not installed: see requirements-hunt.txt")
    for name, peer in peers.items():
        if any(peer(board) != search(board) for board in boards[:50]):
            raise SystemExit(f"{name} finds other words")
    # Everyone gets the same boards, which nobody has seen, in turns so that a noisy machine treats all alike.
    best = dict.fromkeys(["ours", *peers], 0.0)
    for turn in range(ROUNDS):
        fresh = boards[2 * BOARDS + turn * PEER_BOARDS :][:PEER_BOARDS]
        for name, solver in {"ours": search, **peers}.items():
            best[name] = max(best[name], rate(solver, fresh))
    for name in peers:
        ratio = best["ours"] / best[name]
        row(f"4×4 boards a second, against {name}", f"{best['ours']:.0f} / {best[name]:.0f} = {ratio:.1f}×",
            ">= 4×", ratio >= 4)  # fmt: skip
        row(
            f"  the first {BOARDS:,}, while the trie opens",
            f"{cold:.0f} / {best[name]:.0f} = {cold / best[name]:.1f}×",
        )
