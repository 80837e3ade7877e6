"""Word-in-board questions from the web, which may be hard ones."""

from games import workers
from solvers.verify import Trace, trace_word

MAX_SECONDS = 10.0
# For reading a large board, and for a worker that gets little of a busy machine.
GRACE_SECONDS = 15.0


def verify_word(
    *, board: str | list[list[str] | str], word: str | None, diagonals: bool, seconds: float = MAX_SECONDS
) -> Trace:
    seconds = min(seconds, MAX_SECONDS)
    return workers.tools.run(
        trace_word, board, word, diagonals=diagonals, seconds=seconds, time_limit=seconds + GRACE_SECONDS
    )
