"""Stores a large round for `bench_results`, and times its pages against reading its moves."""

import functools
import random
import string

from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from benchmarks.report import cpu_seconds, row
from games.models import Claim, Move, Seat
from games.players import services as players
from games.rooms import commands, seats
from games.rooms import services as rooms
from games.rooms.rules import rules_of

PLAYERS, WORDS, FINDS_EACH = 500, 300, 60


def store_round(rng):
    words = ["".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(WORDS)]
    options = {"words": words, "scoring": "everyone", "seconds": 600}
    host = rooms.create_room(player=players.new_player()[0], name="Host", mode="search", options=options)
    commands.start(host=host)
    host.room.rounds.update(started_at=timezone.now())
    round_ = host.room.rounds.get()
    crowd = Seat.objects.bulk_create(
        Seat(room=host.room, number=n, name=f"Player {n}") for n in range(2, PLAYERS + 1)
    )
    claims = [rules_of(round_).judge(goal.move, {}) for goal in rules_of(round_).goals()]
    finds = [
        {"round": round_, "seat": seat, "side": f"seat:{seat.number}"}
        | {"key": claim.key, "points": claim.points, "detail": claim.detail}
        for seat in [host, *crowd]
        for claim in rng.sample(claims, FINDS_EACH)
    ]
    rng.shuffle(finds)
    Claim.objects.bulk_create(Claim(**find) for find in finds)
    Move.objects.bulk_create(Move(**find, client_id=n, elapsed_ms=10 * n) for n, find in enumerate(finds))
    commands.end(host=host)
    return host


def measure():
    call_command("migrate", verbosity=0)
    host = store_round(random.Random(1))
    client = Client(headers={"Host": "localhost", "Authorization": f"Bearer {seats.issue_token(seat=host)}"})
    baseline = cpu_seconds(lambda: list(Move.objects.values_list()))
    row(f"Baseline: reading {Move.objects.count():,} moves of {PLAYERS} players", f"{baseline * 1000:.0f} ms")
    code = host.room.code
    for what, url in {
        "Results page": f"/r/{code}/results/",
        "Spreadsheet": f"/api/v1/rooms/{code}/results.csv",
        "Replay page": f"/r/{code}/replay/1/",
    }.items():
        fetch = functools.partial(client.get, url)
        # A round that ended at another time is not the one remembered.
        host.room.rounds.update(finished_at=timezone.now())
        first, later = cpu_seconds(fetch, repeats=1), cpu_seconds(fetch)
        response = fetch()
        assert response.status_code == 200, response.status_code
        row(f"{what} ({len(response.content) / 1000:,.0f} kB), first", against(first, baseline))
        row(f"{what}, again", against(later, baseline))


def against(seconds, baseline):
    return f"{seconds * 1000:.0f} ms, {seconds / baseline:.2f}× baseline"
