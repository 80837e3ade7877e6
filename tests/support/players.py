"""Quick matches, dailies and accounts made through the services, on the `db` fixture."""

import time
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from games.dailies import services as dailies
from games.models import Player, Room, Round
from games.modes.puzzles import prepare_round
from games.players import services as players
from games.rooms import presence, rounds, seats
from games.rooms.changes import changing
from games.rooms.rules import rules_of
from games.rooms.services import open_room
from games.web.visitors import SESSION_KEY
from tests.support.rooms import WORDS, latest_round, move, pass_time

PASSWORD = "marten-in-the-pines"


def guest(name="Guest"):
    player, _ = players.new_player()
    player.name = name
    player.save()
    return player


def account(name):
    return players.player_of(user=User.objects.create_user(name, password=PASSWORD))


def browse_as(client, player):
    if player.user:
        client.force_login(player.user)
    else:
        session = client.session
        session[SESSION_KEY] = player.token_digest
        session.save()
    return client


def fill_account(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    for box in page.locator("input[type=password]").all():
        box.fill(PASSWORD)


def open_match(*racers, kind=Room.Kind.MATCH):
    """The seats of a round just started, all connected. A racer is a Player, or None for a computer."""
    room = open_room(
        setup=prepare_round(mode="search", options={"words": WORDS, "scoring": "everyone"}), kind=kind
    )
    with changing(room.pk) as change:
        taken = [
            seats.add_seat(
                change, player=racer, name=racer.name if racer else "Robot", bot="" if racer else "easy"
            )
            for racer in racers
        ]
        rounds.begin_round(change)
    for seat in taken:
        presence.arrive(room_id=room.pk, token=seats.issue_token(seat=seat), process="test")
    skip_countdown(room)
    return taken


def skip_countdown(room):
    pass_time(room, max(0, (latest_round(room).starts_at - timezone.now()).total_seconds()))


def find(seat, count=None, *, seconds_each=5):
    """Makes the first `count` moves of a solution."""
    for goal in list(rules_of(latest_round(seat.room)).goals())[:count]:
        back = timedelta(seconds=seconds_each)
        Round.objects.filter(room=seat.room).update(ends_at=F("ends_at") - back)
        assert move(seat, goal.move)["ok"]


def run_out(room):
    pass_time(room, 4000)


def play_match(*racers, finds=None, kind=Room.Kind.MATCH):
    """By default the first finds most. Returns the seats."""
    taken = open_match(*racers, kind=kind)
    for seat, count in zip(taken, finds or range(len(taken), 0, -1), strict=True):
        find(seat, count)
    run_out(taken[0].room)
    return taken


def play_daily(player: Player, count=2, *, mode="search", seconds_each=5):
    attempt = dailies.start_attempt(player=player, mode=mode)
    skip_countdown(attempt.room)
    find(attempt.room.seats.get(), count, seconds_each=seconds_each)
    run_out(attempt.room)
    attempt.refresh_from_db()
    return attempt


def stay_clear_of_midnight():
    """Dailies and weekly boards turn over then, so a test that is about to span it waits instead."""
    left = 86400 - time.time() % 86400
    if left < 90:
        time.sleep(left + 1)
