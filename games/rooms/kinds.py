"""The seam between rooms and features: a room's *kind* says why it exists, and answers for it.

Nothing else compares `room.kind`. A feature subclasses `RoomKind`, and `games/apps.py` lists it.
"""

from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse

from games.errors import NotAllowed
from games.models import Player, Room, Round, Seat, Standing
from games.rooms.changes import Change
from solvers.messages import Message


@dataclass(frozen=True)
class Forfeit:
    """Why a seat's result does not count."""

    left_early: bool = False
    too_fast: str = ""
    """What no person could have done, for the site's owner to judge."""

    def __bool__(self) -> bool:
        return self.left_early or bool(self.too_fast)


Forfeits = dict[Standing, Forfeit]


class RoomKind:
    """By default a room seats its own players and runs itself, and anyone may watch and read its results."""

    invites = False
    """Whether its page shows the code, and offers a newcomer a seat."""
    hosted = False
    """Whether one of its seats is the host, who runs any number of rounds."""
    podium_places = 3
    withheld_message = Message("The answers are still secret. Come back later.")
    lobby_template = finish_template = ""
    """What the room's page includes while it waits, and under the podium."""

    def check_join(self, room: Room, player: Player) -> None:
        """For a player who has no seat yet. Like the other checks, it raises NotAllowed."""
        if not self.invites:
            raise NotAllowed(
                Message("This room seats its own players. Start a race of your own from the home page.")
            )

    def check_watch(self, room: Room) -> None:
        """For a page, socket or API call that has no seat."""

    def check_results(self, round_: Round, seat: Seat | None, now: datetime) -> None:
        """For a finished round's results, spreadsheet and replay, which show its answers."""
        if self.withholds_answers(round_.room, now):
            raise NotAllowed(self.withheld_message)

    def withholds_answers(self, room: Room, now: datetime) -> bool:
        """Whether a finished round's answers are still secret."""
        return False

    def page_context(self, room: Room) -> dict[str, object]:
        """What its two templates need besides `room` and `seat`."""
        return {}

    def results_url(self, round_: Round, now: datetime) -> str:
        """Where a player's history links to."""
        return reverse("results", args=[round_.room.code], query={"round": round_.number})

    def forfeits(self, round_: Round, standings: list[Standing]) -> Forfeits:
        return {}

    def round_finished(self, round_: Round, standings: list[Standing], forfeits: Forfeits) -> None:
        """Runs once, in the transaction that ends the round."""

    def counted_as_fair(self, standing: Standing) -> None:
        """The owner has vouched for a result that looked too fast."""

    def act_on_deadlines(self, change: Change) -> datetime | None:
        """Does what is due, harmlessly if nothing is, and returns when it next needs to run."""
        return None


class PrivateKind(RoomKind):
    """Someone opened it for their class or friends."""

    invites = hosted = True


KINDS: dict[str, RoomKind] = {}


def kind_of(room: Room) -> RoomKind:
    return KINDS[room.kind]
