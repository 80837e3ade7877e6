"""A round's rules, and the claims that they judge against."""

import functools
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from games.models import Claim, Round
from games.rooms import statements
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


class HeldClaims(Mapping[str, base.Award]):
    """What one side holds. Most moves ask only for keys, so details are read when first needed."""

    def __init__(self, round_: Round, side: str) -> None:
        self._where: dict[str, Any] = {"round": round_.pk, "side": side}
        self._keys = {key: None for (key,) in statements.values(Claim, ("key",), **self._where)}

    def holder(self, key: str) -> int:
        """The id of the seat that made the claim."""
        seat_id: int = statements.values(Claim, ("seat_id",), key=key, **self._where)[0][0]
        return seat_id

    @functools.cached_property
    def _claims(self) -> dict[str, base.Award]:
        rows = statements.values(Claim, ("key", "points", "detail"), **self._where)
        return {row[0]: base.Award(*row) for row in rows}

    def __getitem__(self, key: str) -> base.Award:
        if key not in self._keys:
            raise KeyError(key)
        return self._claims[key]

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def note(self, claim: base.Award) -> None:
        """Keeps up with a claim that has just been stored."""
        self._keys[claim.key] = None
        if "_claims" in self.__dict__:
            self._claims[claim.key] = claim


def claims_by_side(round_: Round) -> dict[str, dict[str, base.Award]]:
    sides: dict[str, dict[str, base.Award]] = {}
    for side, key, points, detail in round_.claims.values_list("side", "key", "points", "detail"):
        sides.setdefault(side, {})[key] = base.Award(key, points, detail)
    return sides


def completed_sides(round_: Round) -> dict[str, int]:
    """The sides with nothing left to do, and the play time in ms at which each got there."""
    return dict(round_.moves.filter(completes=True).values_list("side", "elapsed_ms"))


def cancelled_keys(round_: Round) -> set[str]:
    return rules_of(round_).cancelled(list(claims_by_side(round_).values()))
