import json
import os
import subprocess
import sys

from tests.support.server import ROOT


def words(*args, stdin=b"", **env):
    command = [sys.executable, ROOT / "manage.py", "words", *args]
    return subprocess.run(command, input=stdin, capture_output=True, env=os.environ | env, check=False)


def test_json_is_one_line_with_the_words_and_the_skipped_lines(tmp_path):
    (file := tmp_path / "list.csv").write_bytes("word;Wort\r\nbear;Bär\r\n".encode("cp1252"))
    (line,) = words(
        file, "--column", "2", "--delimiter", ";", "--encoding", "cp1252", "--json"
    ).stdout.splitlines()
    assert json.loads(line)["words"] == [{"text": "Bär", "cells": ["B", "Ä", "R"], "line": 2}]
    assert json.loads(line)["skipped"] == [{"line": 1, "text": "word, Wort", "reason": "a header row"}]


def test_people_see_every_line_even_under_an_ascii_locale():
    output = words(
        stdin="Bär\nbär".encode(), LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"
    ).stdout.decode()
    assert "B Ä R" in output
    assert "skipped: a repeat of “Bär” on line 1" in output
    assert "1 kept, 1 skipped. Read as one entry a line" in output


def test_bad_input_is_one_message_and_a_failure():
    done = words("--json", stdin=b"%PDF-1.7")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", 1)
    assert b"This is a PDF" in done.stderr
