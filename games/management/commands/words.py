from typing import Any

from django.core.management.base import CommandParser

from games.management.wordlist_options import add_wordlist_arguments, read_wordlist
from games.wordlists import Reading
from solvers.management.base import SolverCommand


class Command(SolverCommand):
    help = "Shows how a word list is read: each word with its cells, and each skipped line with the reason."

    def add_arguments(self, parser: CommandParser) -> None:
        add_wordlist_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        reading = read_wordlist(options)
        if options["json"]:
            self.write_json(reading.as_json())
        else:
            self.stdout.write("\n".join(_report(reading)))


def _report(reading: Reading) -> list[str]:
    lines = [
        (word.line, f"{word.text:<24} {' '.join(word.cells)}" + (f"  ({word.clue})" if word.clue else ""))
        for word in reading.words
    ] + [(skipped.line, f"{skipped.text:<24} skipped: {skipped.reason}") for skipped in reading.skipped]
    lines.sort(key=lambda line: line[0])
    return [
        *(f"{number:>5}  {text}" for number, text in lines),
        "",
        f"{len(reading.words):,} kept, {len(reading.skipped):,} skipped. {reading.summary}",
        *reading.notes,
    ]
