"""How late the slowest finds arrive on PostgreSQL with Redis: today's server, the release's and a relay."""

from benchmarks.live.race import measure
from benchmarks.live.servers import Gridrace, Relay
from benchmarks.release import release_folder
from benchmarks.report import ROOT, row
from tests.support.programs import Postgres, Redis


def run() -> None:
    with release_folder() as release, Postgres(fsync=True) as postgres, Redis() as redis:

        def sites() -> list[Gridrace]:
            return [
                Gridrace({"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}, source=source)
                for source in (ROOT, release)
            ]

        now, then, relay = measure(
            *sites(), Relay(), sockets=500, size=500, finds=160, tries=5, per_second=40
        )
        for name, race in ("today", now), ("the release", then):
            figures = f"{race.p99_ms:.1f} against {relay.p99_ms:.1f} ms: {race.p99_ms / relay.p99_ms:.2f}×"
            row(f"p99 among 500 seats, {name}", figures, "≤ 1.25×", race.p99_ms <= 1.25 * relay.p99_ms)

        for name, site in zip(("today", "the release"), sites(), strict=True):
            (race,) = measure(site, sockets=5000, size=50, finds=4000, tries=1, per_second=100)
            figures = f"p99 {race.p99_ms:.0f} ms, slowest {race.slowest_ms:.0f} ms, {race.lost} lost"
            row(f"5,000 sockets, 100 finds a second, {name}", figures)
