"""Word searches: `generate` hides a list of words in a grid."""

from solvers.wordsearch.directions import DIFFICULTIES, Difficulty
from solvers.wordsearch.generator import generate, new_seed
from solvers.wordsearch.puzzle import MAX_SEED, MAX_SIZE, MAX_WORDS, Entry, PlacedWord, WordSearch
from solvers.wordsearch.shapes import SHAPES
