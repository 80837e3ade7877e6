"""A group's rooms: closed to everyone outside it, and each member reads only their own results."""

from games.errors import NotAllowed
from games.models import Player, Room, Round, Seat, Standing
from games.players.memberships import OUTSIDER, member_of, owns_group
from games.progress.services import record_words
from games.rooms.forms import HostForm
from games.rooms.kinds import Forfeits, Reservation, RoomKind


class MembersOnlyKind(RoomKind):
    def check_join(self, room: Room, player: Player) -> None:
        raise NotAllowed(OUTSIDER)

    def check_watch(self, room: Room) -> None:
        raise NotAllowed(OUTSIDER)

    def keeps_results_private(self, room: Room) -> bool:
        return True


class GroupKind(MembersOnlyKind):
    """A live room. Members are seated under their roster names, and another owner as a presenter."""

    hosted = True
    invitation_template = "groups/invitation.html"
    finish_template = "groups/back_link.html"

    def reservation(self, room: Room, player: Player) -> Reservation | None:
        if member := member_of(player, room.group_id):
            return Reservation(member.name)
        if owns_group(player, room.group_id):
            return Reservation(player.name or HostForm.default_name, plays=False)
        return None

    def may_host(self, room: Room, seat: Seat) -> bool:
        """A host reads the list, and plays rounds into everyone's record."""
        return owns_group(seat.player, room.group_id)

    def invitation_path(self, room: Room) -> str:
        return room.group.get_absolute_url() if room.group else ""

    def round_finished(self, round_: Round, standings: list[Standing], forfeits: Forfeits) -> None:
        record_words(round_, standings)


class PracticeKind(MembersOnlyKind):
    """One member plays the words that they missed."""

    podium_places = 0
    finish_template = "groups/back_link.html"

    def round_finished(self, round_: Round, standings: list[Standing], forfeits: Forfeits) -> None:
        record_words(round_, standings, practice=True)
