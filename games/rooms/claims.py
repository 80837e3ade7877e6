"""What one side holds, for the rules to judge a move against."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from games.models import Claim, Round
from games.rooms import statements
from games.rooms.statements import Rows, Statement
from solvers.modes.base import Award

# A round's claims are all the whole room's or all its sides' own, so this needs no rules to choose.
HOLDERS = """
    SELECT "key", seat_id, points FROM games_claim
    WHERE round_id = (SELECT id FROM games_round WHERE room_id = %s ORDER BY number DESC LIMIT 1)
    AND side IN ('round', (SELECT COALESCE('team:' || team, 'seat:' || number) FROM games_seat WHERE id = %s))
"""


class Holder(NamedTuple):
    seat_id: int
    points: int


def select_holders(*, room_id: int, seat_id: int) -> Statement:
    """For `HeldClaims`: the claims of the seat's side in the room's latest round."""
    return Statement(HOLDERS, (room_id, seat_id))


class HeldClaims(Mapping[str, Award]):
    """Most moves ask only for keys, so details are read when first needed."""

    def __init__(self, round_: Round, side: str, holders: Rows | None = None) -> None:
        self._where: dict[str, Any] = {"round": round_.pk, "side": side}
        if holders is None:
            [holders] = statements.run(statements.select(Claim, ("key", "seat_id", "points"), **self._where))
        self._rows = {row[0]: row for row in holders}
        self._noted: dict[str, Award] = {}

    def holder(self, key: str) -> Holder:
        return Holder(*self._rows[key][1:])

    @functools.cached_property
    def _stored(self) -> dict[str, Award]:
        [rows] = statements.run(statements.select(Claim, ("key", "points", "detail"), **self._where))
        return {row[0]: Award(*row) for row in rows}

    def __getitem__(self, key: str) -> Award:
        if key not in self._rows:
            raise KeyError(key)
        return self._noted.get(key) or self._stored[key]

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def note(self, claim: Award, seat_id: int) -> None:
        """Keeps up with a claim that is about to be stored."""
        self._rows[claim.key] = (claim.key, seat_id, claim.points)
        self._noted[claim.key] = claim
