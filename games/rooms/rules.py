"""A round's rules, and the sides that play by them."""

import functools
from datetime import datetime

from games.models import Round
from solvers.modes import base, get_mode

WHOLE_ROUND = "round"
MAX_LIVE_ROUNDS = 2000

# `starts_at` is in the key because an id can come again after a rollback or a restore.
_live_rules: dict[tuple[int, datetime], base.Rules] = {}


def rules_of(round_: Round) -> base.Rules:
    """Kept while the round is live, and afterwards only for the last few rounds."""
    key = round_.pk, round_.starts_at
    if round_.finished_at:
        _live_rules.pop(key, None)
        return _load_rules(*key)
    if (rules := _live_rules.get(key)) is None:
        if len(_live_rules) >= MAX_LIVE_ROUNDS:  # Mostly rounds that another process saw to their end.
            _live_rules.clear()
        rules = _live_rules[key] = _load_rules(*key)
    return rules


@functools.lru_cache(maxsize=32)
def _load_rules(round_id: int, starts_at: datetime) -> base.Rules:
    round_ = Round.objects.select_related("puzzle").get(pk=round_id)
    mode = get_mode(round_.puzzle.mode)
    return mode.rules(round_.puzzle.data, mode.options.model_validate(round_.options))


def own_side(number: int, team: int | None) -> str:
    """The side of a seat in a round that is not exclusive."""
    return f"team:{team}" if team else f"seat:{number}"


def side_of(rules: base.Rules, number: int, team: int | None) -> str:
    return WHOLE_ROUND if rules.exclusive else own_side(number, team)


def completed_sides(round_: Round) -> dict[str, int]:
    """The sides with nothing left to do, and the play time in ms at which each got there."""
    return dict(round_.moves.filter(completes=True).values_list("side", "elapsed_ms"))
