"""Writing down, as a round ends, the words that each member met."""

from django.db.models import Max

from games.models import Member, Presence, Round, Seat, Standing, WordRecord
from games.modes import word_list_modes
from games.rooms.rules import rules_of, side_of


def record_words(round_: Round, standings: list[Standing], *, practice: bool = False) -> None:
    """A word that a rival or a teammate took first was not met, and nor was any by someone absent."""
    assert round_.finished_at
    mode, group_id = Round.objects.values_list("puzzle__mode", "room__group").get(pk=round_.pk)
    if not (round_.started_at and group_id and mode in word_list_modes()):
        return
    members = dict(Member.objects.filter(group=group_id).exclude(player=None).values_list("player", "pk"))
    connected = set(Presence.objects.filter(seat__room=round_.room_id).values_list("seat", flat=True))
    moves = round_.moves.values_list("seat_id", "key").annotate(Max("elapsed_ms"))
    times = {(seat_id, key): ms for seat_id, key, ms in moves}
    holders = {
        (side, key): seat_id for side, key, seat_id in round_.claims.values_list("side", "key", "seat_id")
    }
    rules = rules_of(round_)
    keys = [goal.key for goal in rules.goals()]
    records = {}
    for standing in standings:
        seat = standing.seat
        side = side_of(rules, seat.number, standing.team)
        words = {
            key: times.get((seat.pk, key)) for key in keys if holders.get((side, key), seat.pk) == seat.pk
        }
        took_part = any(ms is not None for ms in words.values()) or _was_there(
            seat, round_, seat.pk in connected
        )
        if words and took_part and (member_id := members.get(seat.player_id or 0)):
            records[member_id] = WordRecord(
                member_id=member_id,
                round=round_,
                played_at=round_.finished_at,
                practice=practice,
                words=words,
            )
    WordRecord.objects.bulk_create(records.values())


def _was_there(seat: Seat, round_: Round, connected: bool) -> bool:
    """Seated for the start, and connected at some time after it."""
    stayed = connected or (seat.left_at is not None and seat.left_at > round_.starts_at)
    return stayed and seat.joined_at <= round_.starts_at
