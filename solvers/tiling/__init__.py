"""Tile puzzles: `read_puzzle` reads one from text, and `solve` and `tilings` solve it."""

from solvers.tiling.budget import Stopped
from solvers.tiling.puzzle import Puzzle, Tiling, read_puzzle
from solvers.tiling.solver import Progress, Result, solve, tilings
