"""Word-search generation beside PyPI's word-search-generator: speed at 15×15, and the smallest grids."""

import importlib.util
import statistics

from benchmarks.report import CORPUS, cpu_seconds, row
from solvers.wordsearch import generate

ALL_DIRECTIONS = "N,NE,E,SE,S,SW,W,NW"
SEEDS = range(10)


def read_list(name):
    return [
        line.strip() for line in (CORPUS / "lists" / f"{name}.txt").read_text().splitlines() if line.strip()
    ]


def peer_places_all(words, size):
    from word_search_generator import WordSearch

    text = ",".join(word.replace(" ", "") for word in words)
    # Its default validators would drop a word that lies inside another.
    WordSearch.MAX_PUZZLE_WORDS = max(len(words), WordSearch.MAX_PUZZLE_WORDS)
    return len(WordSearch(text, size=size, level=ALL_DIRECTIONS, validators=[]).placed_words) == len(words)


def peer_smallest(words, start):
    """The first size at which one of three tries places every word."""
    return next(size for size in range(start, 51) if any(peer_places_all(words, size) for _ in range(3)))


def speed(has_peer):
    animals = read_list("animals")
    ours, peers = [], []
    # In turns, so that a busy moment slows both.
    for _ in range(7):
        ours.append(
            cpu_seconds(lambda: [generate(animals, size=15, seed=s) for s in range(50)], repeats=1) / 50
        )
        if has_peer:
            peers.append(cpu_seconds(lambda: [peer_places_all(animals, 15) for _ in range(8)], repeats=1) / 8)
    measured = f"{min(ours) * 1000:.1f} ms"
    if has_peer:
        ratio = min(peers) / min(ours)
        row(
            "20 animals in 15×15",
            f"{ratio:.1f}× ({measured}, peer {min(peers) * 1000:.0f} ms)",
            "≥ 8×",
            ratio >= 8,
        )
    else:
        row("20 animals in 15×15", measured)


def smallest(name, target, has_peer):
    words = read_list(name)
    sizes = [generate(words, smallest=True, seconds=1, seed=seed).size for seed in SEEDS]
    measured = f"{statistics.median_high(sizes)} (from {min(sizes)} to {max(sizes)}, {len(sizes)} seeds)"
    peer = f"; peer {peer_smallest(words, min(sizes))}" if has_peer else ""
    row(f"{name}, smallest in 1 s", measured + peer, f"≤ {target}", max(sizes) <= target)


def run():
    if not CORPUS.is_dir():
        row("skipped", "../shared/corpus is absent")
        return
    has_peer = importlib.util.find_spec("word_search_generator") is not None
    if not has_peer:
        row("no peer", "pip install --no-deps -r benchmarks/requirements-search.txt")
    speed(has_peer)
    smallest("states", 20, has_peer)
    smallest("elements", 29, has_peer)
