"""Rooms made and played through the services, for tests that need stored results but no server."""

import uuid
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Room, Round
from games.players import services as players
from games.rooms import commands, deadlines, moves, seats
from games.rooms import services as rooms
from games.rooms.reading import view_room
from games.rooms.rules import rules_of

WORDS = ["otter", "badger", "heron", "marten"]


def open_room(*names, mode="search", plays=True, **options):
    """The seats, the host's first."""
    if mode == "search" and not {"words", "pack", "puzzle_id"} & options.keys():
        options["words"] = WORDS
    host = rooms.create_room(
        player=players.new_player()[0], name=names[0], mode=mode, options=options, plays=plays
    )
    return [
        host,
        *(seats.join_room(room=host.room, player=players.new_player()[0], name=n) for n in names[1:]),
    ]


def latest_round(room):
    return Round.objects.filter(room=room).latest("number")


def pass_time(room, seconds):
    """Moves the live round's times back, and acts on whatever is then due."""
    back = timedelta(seconds=seconds)
    Round.objects.filter(room=room, finished_at=None).update(
        starts_at=F("starts_at") - back, ends_at=F("ends_at") - back, paused_at=F("paused_at") - back
    )
    deadlines.act(room_id=room.pk)


def start(host):
    """Starts a round, skips its countdown and returns its goals."""
    commands.start(host=host)
    pass_time(host.room, max(0, (latest_round(host.room).starts_at - timezone.now()).total_seconds()))
    return list(rules_of(latest_round(host.room)).goals())


def move(seat, fields, client_id=None):
    return moves.make_move(
        room_id=seat.room_id, seat_id=seat.pk, client_id=client_id or uuid.uuid4().hex, move=fields
    )


def state(seat):
    return view_room(room_id=seat.room_id, viewer=type(seat).objects.get(pk=seat.pk))


def events(room, kind):
    messages = Room.objects.get(pk=room.pk).events.order_by("seq").values_list("message", flat=True)
    return [message for message in messages if message["type"] == kind]
