import textwrap
from itertools import groupby
from typing import Any

from django.core.management.base import CommandParser

from solvers import boards, built_in, lexicon
from solvers.boggle import find_words, read_boards, word_score
from solvers.decoding import decode
from solvers.dictionary import Words
from solvers.errors import InputError
from solvers.languages import resolve_language
from solvers.management.base import SolverCommand, read_bytes


class Command(SolverCommand):
    help = "List every word on Boggle boards, with the classic scores."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", metavar="FILE", help="standard input if it is - or left out")
        parser.add_argument("--dictionary", metavar="FILE", help="one word a line (default: English)")
        parser.add_argument(
            "--language",
            default="",
            metavar="CODE",
            help="a code or a name: sets the letters' customs and, without --dictionary, the dictionary",
        )
        parser.add_argument("--fold", action="store_true", help="ignore accents")
        parser.add_argument("--no-diagonals", action="store_true", help="step to four neighbours, not eight")

    def handle(self, *args: Any, **options: Any) -> None:
        language, fold = resolve_language(options["language"]), options["fold"]
        code = "" if options["dictionary"] else built_in.code_of(language) or "en"
        fold = fold or code not in ("", "en")
        grids = [
            board for name in options["files"] or ["-"] for board in self.read_file(name, language, fold)
        ]
        if options["dictionary"]:
            pieces = [self.read_dictionary(options["dictionary"], language)]
        else:
            pieces = [] if code == "en" else built_in.load(code)[0]
        words = Words(pieces, language=language, fold=fold)
        known = words.lexicon() if pieces else lexicon.english()
        found = [sorted(find_words(grid, known, diagonals=not options["no_diagonals"])) for grid in grids]
        spellings = words.spellings(set().union(*found)) if fold or language else {}
        for index, (board, its_words) in enumerate(zip(grids, found, strict=True)):
            spelt = {word: spellings[word] for word in its_words if word in spellings}
            if options["json"]:
                result = {"words": its_words, "score": sum(map(word_score, its_words))}
                self.write_json(result | {"spellings": spelt} if spelt else result)
            else:
                self.stdout.write("\n" * bool(index) + describe(board, its_words, spelt))

    def read_file(self, name: str, language: str, fold: bool) -> list[boards.Board]:
        text, _ = decode(read_bytes(name, limit=boards.MAX_BYTES))
        try:
            return read_boards(text, language=language, fold=fold)
        except InputError as error:
            raise InputError(f"{'Standard input' if name == '-' else name}: {error}") from error

    def read_dictionary(self, name: str, language: str) -> str:
        text, _ = decode(read_bytes(name, limit=lexicon.MAX_BYTES))
        words, skipped = lexicon.read_words(text, language=language)
        if not words:
            raise InputError(f"{name} has no word of three letters or more. Give one word a line.")
        if skipped:
            self.stderr.write(
                f"{name}: skipped {len(skipped):,} that are not words, such as {skipped[0][:40]!r}."
            )
        return "\n".join(words)


def describe(board: boards.Board, words: list[str], spellings: dict[str, list[str]]) -> str:
    lines = [" ".join(cell.capitalize().ljust(2) for cell in row).rstrip() for row in board]
    for points, group in groupby(sorted(words, key=word_score, reverse=True), key=word_score):
        label = f"{points:>2} point{'s' if points > 1 else ' '}  "
        written = " ".join("/".join(spellings.get(word, [word])) for word in group)
        lines.append(textwrap.fill(written, 80, initial_indent=label, subsequent_indent=" " * len(label)))
    lines.append(f"Words: {len(words):,}. Score: {sum(map(word_score, words))}.")
    return "\n".join(lines)
