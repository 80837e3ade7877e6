"""Stores groups of several sizes for `bench_progress`, and times the page of each against the smallest's."""

import functools
import random
import string

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.report import cpu_seconds, row
from games.groups.services import create_group
from games.models import Round, WordRecord
from games.players.services import new_player
from games.rooms import commands
from games.rooms.services import create_room
from games.web.visitors import SESSION_KEY

SIZES = [(30, 40), (300, 40), (30, 400), (300, 400)]
WORDS_A_ROUND, ROUNDS_A_LIST = 15, 2


def store_group(pupils, rounds, rng):
    owner = new_player()[0]
    group = create_group(owner=owner, name="Class", members=[f"Pupil {n}" for n in range(pupils)])
    host = create_room(player=owner, name="Host", mode="search", options={"words": ["otter"]}, group=group)
    commands.start(host=host)
    host.room.rounds.update(started_at=timezone.now())
    commands.end(host=host)
    round_, members = Round.objects.get(room=host.room), list(group.members.all())
    for number in range(rounds):
        if number % ROUNDS_A_LIST == 0:
            words = ["".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(WORDS_A_ROUND)]
        round_.pk, round_.number = None, round_.number + 1
        round_.save()
        WordRecord.objects.bulk_create(
            WordRecord(
                member=member,
                round=round_,
                played_at=timezone.now(),
                words={word: rng.randrange(180_000) if rng.random() < 0.7 else None for word in words},
            )
            for member in members
        )
    return owner, group


def measure():
    call_command("migrate", verbosity=0)
    first = None
    for pupils, rounds in SIZES:
        owner, group = store_group(pupils, rounds, random.Random(1))
        client = Client(headers={"Host": "localhost"})
        session = client.session
        session[SESSION_KEY] = owner.token_digest
        session.save()
        fetch = functools.partial(client.get, f"/g/{group.code}/progress/")
        assert fetch().status_code == 200
        with CaptureQueriesContext(connection) as made:
            fetch()
        queries, seconds, size = len(made), cpu_seconds(fetch), pupils * rounds
        first = first or (seconds, queries, size)
        growth, allowed = seconds / first[0], size / first[2]
        row(
            f"{pupils} pupils, {rounds} rounds",
            f"{seconds * 1000:.0f} ms, {growth:.1f}×, {queries} queries",
            f"at most {allowed:.0f}×",
            growth <= allowed and queries == first[1],
        )
