"""The built-in dictionaries besides English, folding, and true spellings."""

import json

import pytest
from django.core.management import CommandError, call_command
from pydantic import ValidationError

from solvers.dictionary import Dictionary, dictionary_form, vocabulary_of
from solvers.letters import cells_of
from solvers.modes.hunt import MODE, HuntOptions


@pytest.mark.parametrize(
    ("code", "words", "refused", "letters"),
    [
        ("de", "Mücken grüßte Jeans", "Ludwig Ludwigs Ärsche gefickt mhz", ""),
        ("es", "arañas soñábamos martillo", "Rodrigo putas jodido", "Ñ"),
        ("fr", "cœurs écoutions folle", "Guillaume salopes emmerdé", ""),
        ("it", "caffè nuotavano pesce", "Giacomo stronzi cazzate", ""),
        ("nl", "reeën zwommen poot", "Wouter Rachels klootzakken geneukt", ""),
        ("pt", "corações nadávamos cerveja", "Sebastião putas fodido", ""),
    ],
)
def test_a_language_has_its_inflections_but_no_names_or_obscenities(code, words, refused, letters):
    dictionary = Dictionary(language=code, fold=True)
    lexicon = vocabulary_of(dictionary).lexicon
    known = [
        word for word in f"{words} {refused}".split() if dictionary_form(word, code, fold=True) in lexicon
    ]
    assert known == words.split()

    puzzle = MODE.generate(HuntOptions(), dictionary, 1)
    assert set(vocabulary_of(dictionary).letter_counts) <= {*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", *letters, "QU"}
    assert len(puzzle["everyday"]) >= 70
    rules = MODE.rules(puzzle, HuntOptions())
    for answer in rules.answers():
        for written in answer.get("spelling", answer["word"]).split(" / "):
            assert rules.judge({"word": written.lower()}, {}).key == answer["key"]


def stored(grid, word, **fields):
    puzzle = {"grid": grid, "diagonals": True, "everyday": [[word, [0, 1, 2, 3]]], "obscure": [], **fields}
    return MODE.rules(puzzle, HuntOptions())


def test_a_word_counts_with_or_without_accents_and_is_shown_with_them():
    spellings = {"COTE": ["CÔTÉ", "CÔTE"]}
    rules = stored([["C", "O"], ["T", "E"]], "COTE", version=2, language="fr", fold=True, spellings=spellings)
    assert rules.judge({"word": "côté"}, {}) == rules.judge({"word": "cote"}, {})
    assert rules.judge({"word": "cote"}, {}).detail["spelling"] == "CÔTÉ / CÔTE"
    assert (rules.answers()[0]["word"], rules.goals()[0].label) == ("COTE", "CÔTÉ / CÔTE")


def test_a_released_puzzle_plays_as_it_did():
    greek = stored([["Γ", "Ά"], ["Τ", "Α"]], "ΓΆΤΑ", version=1, language="el")
    assert greek.judge({"word": "γάτα"}, {}).key == "ΓΆΤΑ"
    assert greek.judge({"word": "γατα"}, {}).reason == "not_on_board"
    assert set(greek.shown()) == {"grid", "diagonals", "language", "scoring"}
    burmese = stored([["မိ", "သ"], ["စု", "မ"]], "မိသစုမ", version=1, language="my")
    assert burmese.judge({"word": "မိသားစုမ"}, {}).key == "မိသစုမ"


@pytest.mark.parametrize(
    ("language", "fold", "written"),
    [("el", False, "ΤΣΆΙ"), ("de", True, "BÄR"), ("he", True, "מלך"), ("my", False, "မိသားစု")],
)
def test_an_uploaded_dictionary_follows_its_languages_customs(language, fold, written):
    vocabulary = vocabulary_of(Dictionary(written, language=language, fold=fold))
    key = "".join(cells_of(written, language=language, fold=fold))
    assert vocabulary.lexicon.words == [key]
    assert vocabulary.words.spellings({key}).get(key, [key]) == [written]


def test_the_language_option_takes_a_code_or_a_name_and_gives_way_to_a_dictionary():
    assert [HuntOptions(language=given).language for given in ("pt-BR", "German", "")] == ["pt", "de", ""]
    assert HuntOptions(language="tr", dictionary="turkish").language == ""
    assert HuntOptions.amend({"dictionary": "turkish"}, {"language": "es"}) == {
        "dictionary": "",
        "language": "es",
    }
    with pytest.raises(ValidationError, match=r"no built-in dictionary for “pl”.*de, en, es"):
        HuntOptions(language="pl")


@pytest.fixture
def boggle(tmp_path, capsys):
    def run(board, *options, words=""):
        (tmp_path / "board.txt").write_text(board)
        (tmp_path / "words.txt").write_text(words)
        dictionary = ["--dictionary", tmp_path / "words.txt"] if words else []
        call_command("boggle", tmp_path / "board.txt", "--json", *options, *dictionary)
        return json.loads(capsys.readouterr().out)

    return run


def test_the_command_folds_its_dictionary_and_its_board(boggle):
    assert boggle("M E\nR E", words="mère\nmer")["words"] == ["MER"]
    folded = {"words": ["MER", "MERE"], "score": 2, "spellings": {"MERE": ["MÈRE"]}}
    assert boggle("M È\nR E", "--fold", words="mère\nmer") == folded
    assert boggle("U N\nA S", "--fold", "--language", "Spanish", words="uñas\nunas")["words"] == ["UNAS"]
    assert boggle("b i\nr z", "--language", "tr", words="bir\nbız")["words"] == ["BİR"]


def test_the_command_has_the_built_in_dictionaries(boggle):
    found = boggle("B Ä\nR E", "--language", "de")
    assert found["spellings"]["BAER"] == ["BÄR"]
    with pytest.raises(CommandError, match="no built-in dictionary"):
        boggle("A B", "--language", "Polish")
    with pytest.raises(CommandError, match="is not a language"):
        boggle("A B", "--language", "Elvish", words="abc")
