"""How fast a seat played, and whether a person could have."""

from games.models import Round, Standing
from games.selectors.rules import rules_of

# Measured from the start of the round, not between finds: a phone that reconnects sends several at once.
FASTEST_FIND_MS = 400
FEWEST_FINDS_TO_JUDGE = 3
# The best players are several times as quick as the average person whom a goal's `effort` describes.
FASTEST_MULTIPLE = 15
SLICES = 10


def why_too_fast(round_: Round, standing: Standing) -> str | None:
    moves = round_.moves.filter(seat_id=standing.seat_id, points__gt=0).order_by("pk")
    keys = set()
    for key, elapsed_ms in moves.values_list("key", "elapsed_ms"):
        keys.add(key)
        if len(keys) >= FEWEST_FINDS_TO_JUDGE and elapsed_ms < len(keys) * FASTEST_FIND_MS:
            return f"{len(keys)} finds in the first {elapsed_ms / 1000:.1f} s"
    if standing.completed_ms is not None:
        usual = sum(goal.effort for goal in rules_of(round_).goals())
        if standing.completed_ms / 1000 < usual / FASTEST_MULTIPLE:
            return f"Completed in {standing.completed_ms / 1000:.1f} s; a person needs about {usual:,.0f} s"
    return None


def points_by_slice(round_: Round, standing: Standing) -> list[int]:
    """The points scored in each tenth of the seat's time."""
    played_ms = standing.completed_ms or round_.seconds * 1000
    slices = [0] * SLICES
    for points, elapsed_ms in round_.moves.filter(seat_id=standing.seat_id).values_list(
        "points", "elapsed_ms"
    ):
        slices[min(SLICES - 1, elapsed_ms * SLICES // played_ms)] += points
    return slices
