"""The `gridrace` command: Django's command line with the project's settings."""

import importlib
import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured

# These need neither settings nor a database, and start several times sooner without them.
STANDALONE = {
    "boggle": "solvers",
    "flames": "solvers",
    "tiles": "solvers",
    "verify": "solvers",
    "generate": "games",
    "words": "games",
}


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run(sys.argv)
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # Piped into `head`: stop quietly, with nothing left to flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(argv: list[str]) -> None:
    name = argv[1] if len(argv) > 1 else ""
    if name in ("--version", "version"):
        print(_version())
        return
    if name in STANDALONE:
        importlib.import_module(f"{STANDALONE[name]}.management.commands.{name}").Command().run_from_argv(
            argv
        )
        return
    from django.core.management import execute_from_command_line

    importlib.import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    execute_from_command_line(argv)


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("gridrace")
    except metadata.PackageNotFoundError:
        return "unknown (a clone that is not installed)"


if __name__ == "__main__":
    main()
