"""Fills a site with matches for `bench_ratings`, and measures it."""

import random
import statistics

from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Sum
from django.test import Client
from django.utils import timezone

from benchmarks.report import cpu_seconds, row
from games.models import Claim, Player, Puzzle, Room, Round, Seat, Standing
from games.models.ratings import Rating, WeekTally
from games.ratings.selectors import monday_of, rating_of
from games.ratings.services import rate_round
from games.web.visitors import SESSION_KEY

PLAYERS = 200
MATCHES_EACH = (10, 30)
# Strengths have a spread of 1. With this much luck, a player one spread better wins three rounds in four.
LUCK = 1.0
CLAIMS = (100_000, 1_000_000)
CLAIMS_A_SEAT = 10
SEATS_A_PLAYER = 5


def measure():
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        simulate(random.Random(1))
    for claims in CLAIMS:
        with transaction.atomic():
            grow_to(claims, random.Random(claims))
        time_boards(Claim.objects.count())


def spearman(xs, ys):
    return statistics.correlation(*([sorted(values).index(v) for v in values] for values in (xs, ys)))


def simulate(rng):
    """Each wave seats everyone in twos to fours, near in rating, and rates them as a round's end does."""
    strength = {player: rng.gauss(0, 1) for player in new_players(PLAYERS)}
    for wave in range(1, MATCHES_EACH[-1] + 1):
        waiting = sorted(strength, key=lambda player: rating_of(player, "search") + rng.gauss(0, 200))
        while waiting:
            size = len(waiting) if len(waiting) <= 4 else rng.randint(2, min(4, len(waiting) - 2))
            racers, waiting = waiting[:size], waiting[size:]
            racers.sort(key=lambda player: -rng.gauss(strength[player], LUCK))
            [(round_, standings)] = store_matches([racers])
            rate_round(round_, standings, {})
        if wave in MATCHES_EACH:
            found = spearman(list(strength.values()), [rating_of(player, "search") for player in strength])
            target = ("> 0.9", found > 0.9) if wave >= 30 else ()
            row(f"Rank correlation, {PLAYERS} players, {wave} matches each", f"{found:.3f}", *target)


def new_players(count):
    first = Player.objects.count()
    return Player.objects.bulk_create(Player(token_digest=str(first + n)) for n in range(count))


def store_matches(matches):
    """Each match lists its players, the winner first. Returns each round with its standings."""
    now, first = timezone.now(), Room.objects.count()
    puzzle, _ = Puzzle.objects.get_or_create(mode="search", defaults={"data": {}})
    rooms = Room.objects.bulk_create(Room(code=f"{first + n:06}", kind="match") for n in range(len(matches)))
    times = dict.fromkeys(["starts_at", "started_at", "ends_at", "finished_at"], now)
    rounds = Round.objects.bulk_create(
        Round(room=r, number=1, puzzle=puzzle, seconds=60, **times) for r in rooms
    )
    standings = [
        [
            Standing(
                round=round_, rank=n, score=50 - n, seat=Seat(room=round_.room, number=n, player=p, name="P")
            )
            for n, p in enumerate(racers, 1)
        ]
        for round_, racers in zip(rounds, matches, strict=True)
    ]
    Seat.objects.bulk_create(standing.seat for each in standings for standing in each)
    Standing.objects.bulk_create(standing for each in standings for standing in each)
    return list(zip(rounds, standings, strict=True))


def grow_to(claims, rng):
    """The worst case for a board: every claim is from a rated match in one mode, this week."""
    players = new_players((claims - Claim.objects.count()) // CLAIMS_A_SEAT // SEATS_A_PLAYER)
    pairs = list(zip(players[::2], players[1::2], strict=True)) * SEATS_A_PLAYER
    rows = (
        (round_.pk, f"seat:{standing.rank}", f"word{n}", standing.seat_id)
        for round_, standings in store_matches(pairs)
        for standing in standings
        for n in range(CLAIMS_A_SEAT)
    )
    with connection.cursor() as cursor:
        columns = "round_id, side, key, seat_id, points, detail"
        cursor.executemany(f"INSERT INTO games_claim ({columns}) VALUES (%s, %s, %s, %s, 5, '{{}}')", rows)
    counts = {"mode": "search", "rounds": SEATS_A_PLAYER}
    ratings = Rating.objects.bulk_create(
        Rating(player=p, name="P", mu=25, sigma=5, value=rng.gauss(1300, 200), **counts) for p in players
    )
    monday = monday_of(timezone.now().date())
    WeekTally.objects.bulk_create(
        WeekTally(rating=r, monday=monday, wins=rng.randint(0, 5), points=rng.randint(0, 400), **counts)
        for r in ratings
    )


def time_boards(claims):
    """As the lowest-rated player sees them: their own place takes the longest to count."""
    visitor = Client(headers={"host": "localhost"})
    session = visitor.session
    session[SESSION_KEY] = Rating.objects.order_by("value")[0].player.token_digest
    session.save()
    summed = Claim.objects.values("seat__player").annotate(total=Sum("points")).order_by("-total")
    baseline = cpu_seconds(lambda: list(summed[:50]))
    for period in ("week", "all"):

        def page(period=period):
            assert (
                visitor.get("/leaderboard/", {"mode": "search", "period": period}).text.count("<bdi>") >= 50
            )

        took = cpu_seconds(page, repeats=7)
        measured = f"{took * 1000:.0f} ms; summing claims {baseline * 1000:.0f} ms"
        row(f"Leaderboard page ({period}), {claims:,} claims", measured, "< 100 ms", took < 0.1)
