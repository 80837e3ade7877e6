"""Do results, their spreadsheet and replays stay usable for a large room with a long list?"""

from benchmarks.throwaway import measure_on_new_site


def run() -> None:
    measure_on_new_site("benchmarks.results_site")
