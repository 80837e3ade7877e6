"""Do ratings find the true order of players, and do the leaderboards stay quick as claims pile up?"""

from benchmarks.throwaway import measure_on_new_site


def run() -> None:
    measure_on_new_site("benchmarks.ratings_site")
