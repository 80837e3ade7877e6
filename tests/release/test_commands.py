"""Every command keeps its arguments, their defaults, its JSON and its exit codes."""

import json
import os
import subprocess
import sys
import tomllib
from pkgutil import resolve_name

import pytest
from django.core.management import get_commands, load_command_class

from tests.release.support import assert_kept, assert_none, differences
from tests.support.server import ROOT

# A flag with its default; False is one that takes no value.
READING = dict.fromkeys(["--column", "--clue-column", "--delimiter", "--encoding"]) | {"--language": ""}
READING |= {"--fold": False, "--json": False}
FLAGS = {
    "serve": {"--host": "127.0.0.1", "--port": 8000, "--workers": 1},
    "runserver": {"--noreload": False},
    "backup": {"--json": False},
    "restore": {"--replace": False, "--json": False},
    "cleanup": {},
    "words": READING,
    "generate": READING
    | dict.fromkeys("--size --seconds --seed --sample --directions --difficulty --pdf --svg --text".split())
    | {"--count": 1, "--shape": "square", "--message": "", "--title": "", "--paper": "a4"}
    | {"--smallest": False, "--key": False, "--large": False},
    "verify": {"--diagonals": False, "--seconds": 10, "--explain": False, "--json": False},
    "boggle": {"--dictionary": None, "--no-diagonals": False, "--json": False},
    "flames": {"--json": False},
    "tiles": {"--limit": None, "--seconds": 120, "--memory": 512, "--svg": None}
    | dict.fromkeys("--no-reflect --no-rotate --count --first --json".split(), False),
}
# Command lines that must still parse: the fewest and the most positionals, and every choice.
LINES = {
    "serve": [""],
    "runserver": ["", "0.0.0.0:8000"],
    "backup": ["FILE", "-"],
    "restore": ["", "FILE", "-"],
    "cleanup": [""],
    "words": ["", "FILE", "--column all", "--column 2 --clue-column 3"],
    "generate": [
        "",
        "FILE",
        "--paper letter",
        *(f"--difficulty {level}" for level in ("easy", "medium", "hard")),
    ],
    "verify": ["", "FILE", "--seconds 0.5"],
    "boggle": ["", "FILE FILE FILE"],
    "flames": ["NAME NAME"],
    "tiles": ["", "FILE", "--seconds 0.5"],
}
# The arguments, standard input, and what `--json` prints.
RUNS = [
    (
        "words --clue-column 3",
        "Nr;Wort;Hinweis\n1;Bär;brummt\n2;Ei;rund\n",
        {
            "words": [{"text": "Bär", "cells": ["B", "Ä", "R"], "line": 2, "clue": "brummt"}, dict],
            "skipped": [{"line": 1, "text": str, "reason": str}],
            "read_as": {"format": str, "encoding": "utf-8", "delimiter": ";", "column": 2, "clue_column": 3},
            "notes": list,
        },
    ),
    (
        "generate --size 3 --seed 7 --message hi",
        "ox",
        {"size": 3, "seed": 7, "grid": [[str] * 3] * 3, "rtl": False}
        | {"words": [{"text": "ox", "path": [[int, int]] * 2}], "message": {"text": "hi", "path": list}},
    ),
    ("verify -", "A B\nC D\nAB\n", {"found": True, "path": [[0, 0], [0, 1]], "reason": str}),
    ("boggle", "Qu I\nE T\n", {"words": ["QUIET", "QUIT", "QUITE", "TIE"], "score": 6}),
    ("flames DavidSally KenethMorrison", "", {"count": 20, "result": "Enemy", "eliminated": list("LFSMA")}),
    (
        "tiles",
        "####  ###  #",
        {"solutions": 2, "distinct": 1, "complete": True, "stopped": None, "reason": None, "spare": 0}
        | {"tilings": [[{"piece": int, "cells": list}] * 2]},
    ),
]


def parser_of(name):
    assert name in get_commands(), f"The command {name} is gone"
    return load_command_class(get_commands()[name], name).create_parser("gridrace", name)


def run(line, text, **env):
    command = [sys.executable, "manage.py", *line.split()]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | env, input=text, capture_output=True, encoding="utf-8"
    )


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags_and_their_defaults(name):
    actions = parser_of(name)._actions
    now = {flag: one.default if one.nargs != 0 else False for one in actions for flag in one.option_strings}
    assert_none(differences(FLAGS[name], now, f"gridrace {name}"))


@pytest.mark.parametrize("name", LINES)
def test_a_command_takes_its_positionals_and_choices_and_requires_nothing_new(name):
    for line in LINES[name]:
        parser_of(name).parse_args(line.split())  # Raises CommandError, with the reason.


@pytest.mark.parametrize(("line", "text", "printed"), RUNS, ids=[line.split()[0] for line, *_ in RUNS])
def test_a_solver_command_prints_the_same_json_without_a_database(line, text, printed):
    done = run(f"{line} --json", text, DATABASE_URL="not an address")
    assert done.returncode == 0, done.stderr
    assert_kept(printed, json.loads(done.stdout), f"gridrace {line} --json")


def test_false_is_an_answer_and_bad_input_is_not():
    false, bad = run("verify", "A B\nC D\nAD\n"), run("verify", "")
    assert (false.returncode, false.stdout) == (0, "false\n")
    assert (bad.returncode, bad.stdout, bad.stderr.count("\n")) == (1, "", 1)


def test_fonts_are_looked_for_where_their_variable_says(tmp_path):
    done = run("generate --pdf -", "電車", GRIDRACE_FONTS=str(tmp_path / "absent.ttf"))
    assert "absent.ttf" in done.stderr


def test_an_install_has_the_gridrace_command():
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["scripts"]
    assert callable(resolve_name(scripts["gridrace"]))
