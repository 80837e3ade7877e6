"""How a computer player thinks: which goal it sees next, and how long that takes.

A *plan* is every goal of a puzzle in the order one player notices them, each with its thinking time. Easy
goals tend to come first, but luck shuffles them, so two players neither move in step nor find the same
words. A plan depends on its seed alone: any process works out the same one, and nothing needs storing.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.modes.base import Goal


@dataclass(frozen=True)
class Strength:
    slowness: float
    """Its time for a goal, as a multiple of an average person's."""
    quickest: float
    slowest: float
    """The bounds, in seconds, of the time between its moves."""
    first_by: float
    """It makes its first move within this many seconds."""


STRENGTHS = {
    "easy": Strength(slowness=2.0, quickest=6, slowest=60, first_by=25),
    "medium": Strength(slowness=1.1, quickest=4, slowest=45, first_by=18),
    "hard": Strength(slowness=0.6, quickest=2.5, slowest=30, first_by=12),
}
# The spreads, as natural logarithms, of how hard a goal looks and of how long it then takes.
LUCK_IN_ORDER = 0.7
LUCK_IN_TIME = 0.35


@dataclass(frozen=True, slots=True)
class PlannedGoal:
    goal: Goal
    seconds: float


def plan(goals: Sequence[Goal], strength: Strength, seed: str) -> list[PlannedGoal]:
    luck = random.Random(seed)
    steps = []
    for goal in sorted(goals, key=lambda goal: goal.effort * luck.lognormvariate(0, LUCK_IN_ORDER)):
        seconds = goal.effort * strength.slowness * luck.lognormvariate(0, LUCK_IN_TIME)
        least, most = strength.quickest * luck.uniform(1, 1.5), strength.slowest * luck.uniform(0.7, 1)
        steps.append(PlannedGoal(goal, min(max(seconds, least), most)))
    return steps


def opening_seconds(strength: Strength, round_seconds: int, seed: str) -> float:
    """The longest that a first move may take. Even a short round sees one."""
    return min(strength.first_by, round_seconds * 0.6) * random.Random(seed).uniform(0.7, 1)
