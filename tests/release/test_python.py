"""The names in `solvers`, and every import path that the release's docs show."""

import inspect
import os
import subprocess
import sys
from math import inf
from pkgutil import resolve_name

import pytest
from django import forms

import solvers
from tests.release.support import assert_kept, assert_none, differences
from tests.support.server import ROOT

ANY = object()  # A default whose value is not promised.
# Each one's parameters, written as a lambda's.
SIGNATURES = {
    "solvers.generate": lambda words, *, size=None, smallest=False, seconds=None, seed=None, sample=None,
        difficulty="hard", directions=None, shape="square", message="", language="", fold=False: ...,
    "solvers.trace_word": lambda board, word=None, *, diagonals=False, seconds=10: ...,
    "solvers.find_words": lambda board, lexicon, *, diagonals=True: ...,
    "solvers.word_score": lambda word: ...,
    "solvers.Lexicon": lambda words: ...,
    "solvers.english": lambda: ...,
    "solvers.play_flames": lambda first, second: ...,
    "solvers.read_puzzle": lambda source, *, rotate=True, reflect=True: ...,
    "solvers.solve": lambda puzzle, *, first=False, limit=1000, seconds=inf, megabytes=512, progress=None,
        cancelled=ANY: ...,
    "solvers.tilings": lambda puzzle, *, seconds=inf, megabytes=512: ...,
    "games.wordlists.read_words": lambda source, *, column=None, delimiter=None, encoding=None,
        clue_column=None, language="", fold=False: ...,
}  # fmt: skip
# Paths in the docs for what `solvers` also has under the same last name.
LONG_PATHS = [
    "solvers.boggle.find_words",
    "solvers.flames.play_flames",
    "solvers.lexicon.Lexicon",
    "solvers.lexicon.english",
    "solvers.verify.trace_word",
    "solvers.wordsearch.generate",
]
NAMES = [name.removeprefix("solvers.") for name in SIGNATURES if name.startswith("solvers.")]


def changes(path, released):
    old, new = inspect.signature(released).parameters, inspect.signature(resolve_name(path)).parameters
    for place, (name, was) in enumerate(old.items()):
        if name not in new:
            yield f"{path} has lost {name}"
            continue
        if new[name].kind not in (was.kind, was.POSITIONAL_OR_KEYWORD):
            yield f"{path}: {name} is now {new[name].kind.description}"
        if was.kind == was.POSITIONAL_OR_KEYWORD and list(new).index(name) != place:
            yield f"{path}: {name} has moved"
        if was.default is not was.empty and new[name].default is was.empty:
            yield f"{path} now requires {name}"
        elif was.default not in (was.empty, ANY):
            yield from differences(was.default, new[name].default, f"{path}: the default of {name}")
    for name, added in new.items():
        is_starred = added.kind in (added.VAR_POSITIONAL, added.VAR_KEYWORD)
        if name not in old and added.default is added.empty and not is_starred:
            yield f"{path} now requires {name}"


def assert_has(thing, **released):
    now = {name: getattr(thing, name) for name in released if hasattr(thing, name)}
    assert_kept(released, now, type(thing).__name__)


@pytest.mark.parametrize("path", SIGNATURES)
def test_a_function_keeps_its_parameters(path):
    assert_none(changes(path, SIGNATURES[path]))


@pytest.mark.parametrize("path", LONG_PATHS)
def test_a_longer_path_leads_to_the_same_function(path):
    assert resolve_name(path) is getattr(solvers, path.rpartition(".")[2])


def test_solvers_exports_every_name():
    assert {*NAMES, "InputError", "Stopped"} - set(solvers.__all__) == set()


def test_the_solvers_and_the_word_list_reader_need_no_django():
    code = """if True:
        import sys
        sys.modules["django"] = None  # So that importing it fails.
        from solvers import *
        from games.wordlists import read_words
        assert [word.text for word in read_words(b"otter, heron").words] == ["otter", "heron"]
        assert generate(["otter"]).words and "OTTER" in find_words([list("OTTER")], english())
    """
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_results_keep_their_attributes():
    search = solvers.generate(["otter"], size=5, seed=1)
    assert_has(search, grid=[[str] * 5] * 5, size=5, seed=1)
    assert_has(search.words[0], text="otter", path=[[int, int]] * 5)
    assert_has(solvers.trace_word("A B\nC D", "AB"), found=True, path=[[0, 0], [0, 1]], reason=str)
    assert_has(solvers.trace_word([["A", "B"]], "BB"), found=False, path=None, reason=str)
    assert_has(
        solvers.play_flames("Ann", "Nat"),
        count=2,
        eliminated=list("LMSAF"),
        result="Enemy",
        letters=[list("ANN"), list("NAT")],
        cancelled=[[0, 1], [1, 0]],
    )
    assert solvers.find_words([["T", "E"], ["A", "X"]], solvers.Lexicon(["TEA", "TEXT"])) == {"TEA"}
    assert [solvers.word_score("A" * length) for length in range(3, 9)] == [1, 1, 2, 3, 5, 11]


def test_a_tiling_is_still_each_piece_with_its_cells():
    puzzle, tiling = solvers.read_puzzle("####  ###  #"), [[int, list]] * 2
    assert_has(solvers.solve(puzzle), solutions=2, distinct=1, tilings=[tiling], complete=True, reason=None)
    assert_kept([tiling] * 2, list(solvers.tilings(puzzle)), "tilings()")


def test_bad_input_and_a_limit_raise_what_they_raised():
    assert issubclass(solvers.InputError, ValueError)
    with pytest.raises(solvers.InputError, match=r"\w"):
        solvers.read_puzzle("")
    dominoes = solvers.read_puzzle("########\n" * 8 + "\n" + "## " * 32)
    with pytest.raises(solvers.Stopped):
        list(solvers.tilings(dominoes, seconds=0.01))


def test_a_form_gets_the_word_list_fields_by_mixing_them_in(db):
    class Quiz(resolve_name("games.modes.wordlist_form.WordListFields"), forms.Form):
        title = forms.CharField()

    form = Quiz({"title": "Rivers", "words": "otter, heron"})
    fields = "words upload pack column clue_column delimiter encoding language fold".split()
    assert [name for name in fields if name not in form.fields] == []
    assert form.is_valid(), form.errors
    assert form.preview
    assert form.word_options() == {"words": "otter, heron"}


def test_another_asgi_server_finds_the_application(site):
    code = "from config.asgi import application; assert callable(application)"
    env = site(backend="sqlite", empty=True).env
    del env["DJANGO_SETTINGS_MODULE"]
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
