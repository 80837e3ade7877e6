import textwrap
from itertools import groupby
from typing import Any

from django.core.management.base import CommandParser

from solvers import boards, lexicon
from solvers.boggle import find_words, read_boards, word_score
from solvers.decoding import decode
from solvers.errors import InputError
from solvers.management.base import SolverCommand, read_bytes


class Command(SolverCommand):
    help = "List every word on Boggle boards, with the classic scores."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", metavar="FILE", help="standard input if it is - or left out")
        parser.add_argument("--dictionary", metavar="FILE", help="one word a line (default: English)")
        parser.add_argument("--no-diagonals", action="store_true", help="step to four neighbours, not eight")

    def handle(self, *args: Any, **options: Any) -> None:
        grids = [board for name in options["files"] or ["-"] for board in self.read_file(name)]
        words = self.read_dictionary(options["dictionary"]) if options["dictionary"] else lexicon.english()
        for index, board in enumerate(grids):
            found = sorted(find_words(board, words, diagonals=not options["no_diagonals"]))
            if options["json"]:
                self.write_json({"words": found, "score": sum(map(word_score, found))})
            else:
                self.stdout.write("\n" * bool(index) + describe(board, found))

    def read_file(self, name: str) -> list[boards.Board]:
        text, _ = decode(read_bytes(name, limit=boards.MAX_BYTES))
        try:
            return read_boards(text)
        except InputError as error:
            raise InputError(f"{'Standard input' if name == '-' else name}: {error}") from error

    def read_dictionary(self, name: str) -> lexicon.Lexicon:
        text, _ = decode(read_bytes(name, limit=lexicon.MAX_BYTES))
        words, skipped = lexicon.read_words(text)
        if not words:
            raise InputError(f"{name} has no word of three letters or more. Give one word a line.")
        if skipped:
            self.stderr.write(
                f"{name}: skipped {len(skipped):,} that are not words, such as {skipped[0][:40]!r}."
            )
        return lexicon.Lexicon(words)


def describe(board: boards.Board, words: list[str]) -> str:
    lines = [" ".join(cell.capitalize().ljust(2) for cell in row).rstrip() for row in board]
    for points, group in groupby(sorted(words, key=word_score, reverse=True), key=word_score):
        label = f"{points:>2} point{'s' if points > 1 else ' '}  "
        lines.append(
            textwrap.fill(" ".join(group), 80, initial_indent=label, subsequent_indent=" " * len(label))
        )
    lines.append(f"Words: {len(words):,}. Score: {sum(map(word_score, words))}.")
    return "\n".join(lines)
