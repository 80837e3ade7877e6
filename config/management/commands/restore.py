import contextlib
import dataclasses
import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.backup.archive import Reader
from config.backup.load import restore
from config.database import setup as database
from solvers.errors import InputError


class Command(BaseCommand):
    help = "Fills an empty site from a backup. If that fails, the site is left as it was."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="a backup, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="overwrite a site that has data")
        parser.add_argument("--json", action="store_true", help="report as a JSON object")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with contextlib.ExitStack() as stack, database.needed():
                source = sys.stdin.buffer if file == "-" else stack.enter_context(Path(file).open("rb"))
                outcome = restore(Reader(source), replace=replace)
        except InputError as error:
            raise CommandError(f"{error} Nothing was restored.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename or file}: {error.strerror}.") from error
        if options["json"]:
            self.stdout.write(json.dumps(dataclasses.asdict(outcome)))
            return
        self.stdout.write(f"Restored {outcome.rows:,} rows.")
        if outcome.mended_texts:
            self.stdout.write(
                f"In {outcome.mended_texts:,} texts, a character that PostgreSQL cannot store became �."
            )
