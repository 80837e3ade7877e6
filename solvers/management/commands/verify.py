from typing import Any

from django.core.management.base import CommandParser

from solvers.boards import MAX_BYTES
from solvers.decoding import decode
from solvers.management.base import SolverCommand, read_bytes
from solvers.verify import DEFAULT_SECONDS, trace_word

UNDECIDED_STATUS = 3


class Command(SolverCommand):
    help = (
        "Say whether a word can be traced through a board: rows of letters, then the word on the last line."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", metavar="FILE", help="standard input if it is - or left out")
        parser.add_argument("--diagonals", action="store_true", help="step to eight neighbours, not four")
        parser.add_argument(
            "--seconds",
            type=float,
            default=DEFAULT_SECONDS,
            metavar="S",
            help="say undecided after this long (default: %(default)g)",
        )
        parser.add_argument("--explain", action="store_true", help="add the path, or why there is none")

    def handle(self, *args: Any, **options: Any) -> None:
        text, _ = decode(read_bytes(options["file"], limit=MAX_BYTES))
        trace = trace_word(text, diagonals=options["diagonals"], seconds=options["seconds"])
        if options["json"]:
            self.write_json(trace.as_json())
        else:
            self.stdout.write({True: "true", False: "false", None: "undecided"}[trace.found])
            if options["explain"]:
                self.stdout.write(trace.reason or " ".join(str(list(cell)) for cell in trace.path or ()))
        if trace.found is None:
            raise SystemExit(UNDECIDED_STATUS)
