"""Does a group's progress page grow no faster than its record, with a fixed number of queries?"""

from benchmarks.throwaway import measure_on_new_site


def run() -> None:
    measure_on_new_site("benchmarks.progress_site")
