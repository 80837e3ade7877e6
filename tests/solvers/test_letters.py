import sys
import unicodedata
from collections import defaultdict
from random import Random

import pytest
import regex

from solvers.errors import InputError
from solvers.grid import is_line, read_path
from solvers.languages import resolve_language
from solvers.letters import can_spell, cells_of, is_rtl, language_hint, released_form


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("ice cream", "I C E C R E A M"),
        ("t-shirt", "T S H I R T"),
        ("don't", "D O N T"),
        ("don’t", "D O N T"),
        ("donʼt", "D O N T"),
        ("H2O", "H 2 O"),
        ("H₂O", "H 2 O"),
        ("Mädchen", "M Ä D C H E N"),
        ("straße", "S T R A S S E"),
        ("STRAẞE", "S T R A S S E"),
        ("año", "A Ñ O"),
        ("kočka", "K O Č K A"),
        ("ﬁsh™ 🐟", "F I S H"),
        ("soft\u00adly\u200b", "S O F T L Y"),
        ("ёжик", "Ё Ж И К"),
        ("σκύλος", "Σ Κ Ύ Λ Ο Σ"),
        ("שָׁלוֹם", "שָׁ ל וֹ ם"),
        ("كتـــاب", "ك ت ا ب"),
        ("می\u200cروم", "م ی ر و م"),
        ("किताब", "कि ता ब"),
        ("பூனை", "பூ னை"),
        ("น้ำแข็ง", "น้ำ แ ข็ ง"),
        ("ｹｰｷ がっこう", "ケ ー キ が っ こ う"),
        ("학교", "학 교"),
        ("ငါး ကား", "ငါး ကား"),
        ("မိသားစု", "မိ သား စု"),
        ("ᏥᏍᏆ", "Ꮵ Ꮝ Ꮖ"),
        ("კატა", "კ ა ტ ა"),
        ("\x00\ud800 \u0301…", ""),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_cell_is_an_upper_case_letter_or_digit_with_its_marks(text, cells, form):
    assert cells_of(unicodedata.normalize(form, text)) == tuple(unicodedata.normalize("NFC", cells).split())


@pytest.mark.parametrize(("language", "word"), [("tr", "KİRMIZI"), ("tr-TR", "KİRMIZI"), ("trv", "KIRMIZI")])
def test_turkish_keeps_its_two_kinds_of_i(language, word):
    assert cells_of("kirmızı", language=language) == tuple(word)


@pytest.mark.parametrize(
    ("text", "folded"),
    [("Mädchen", "MADCHEN"), ("Łódź", "LODZ"), ("cœur", "COEUR"), ("σκύλος", "ΣΚΥΛΟΣ"), ("ёлкой", "ЕЛКОЙ")],
)
def test_folding_drops_accents(text, folded):
    assert cells_of(text, fold=True) == tuple(folded)


@pytest.mark.parametrize("text", ["किताब", "がっこう", "น้ำแข็ง", "학교"])
def test_folding_keeps_marks_that_are_letters(text):
    assert cells_of(text, fold=True) == cells_of(text)


def test_in_every_script_a_words_cells_join_to_its_letters():
    """Blocks of 128 code points stand for scripts. Letters that are another's variant form are left out."""
    letters, marks = defaultdict(list), defaultdict(list)
    for character in regex.findall(r"[\p{L}\p{Mn}\p{Mc}]", "".join(map(chr, range(sys.maxunicode)))):
        is_variant = unicodedata.normalize("NFKC", character) != character
        if not (is_variant or regex.match(r"[\p{DI}ʹʼـẞ]", character)):
            (marks if regex.match(r"\p{M}", character) else letters)[ord(character) // 128].append(character)
    random = Random(1)

    def comparable(text):
        return sorted(unicodedata.normalize("NFD", text.upper()))

    for block, own in letters.items():
        words = ["".join(own)] + [random.choice(own) + mark + random.choice(own) for mark in marks[block]]
        for word in words:
            assert comparable("".join(cells_of(word))) == comparable(word), ascii(word)


@pytest.mark.parametrize(
    ("language", "text", "cells"),
    [
        ("es", "pingüino añejo él", "PINGUINOAÑEJOEL"),
        ("es-MX", "SEÑAL", "SEÑAL"),
        ("de", "Bär Öl süß Café", "BAEROELSUESSCAFE"),
        ("sv", "smörgås idé", "SMÖRGÅSIDE"),
        ("da", "blåbær øl", "BLÅBÆRØL"),
        ("fr", "œuf naïf garçon", "OEUFNAIFGARCON"),
        ("he", "מֶלֶךְ עץ", "מלכעצ"),
        ("el", "προϊόν", "ΠΡΟΙΟΝ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_language_folds_by_its_custom(language, text, cells, form):
    assert cells_of(unicodedata.normalize(form, text), language=language, fold=True) == tuple(cells)
    assert can_spell(cells, text)
    assert not can_spell(cells[1:], text)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("σκύλος", "ΣΚΥΛΟΣ"),
        ("πρωτεΐνη", "ΠΡΩΤΕΪΝΗ"),
        ("τσάι", "ΤΣΑΪ"),
        ("παιδί é", "ΠΑΙΔΙÉ"),
        ("ἥλιος", "ΗΛΙΟΣ"),
    ],
)
def test_greek_capitals_have_no_stress_marks_but_keep_the_diaeresis(text, cells):
    assert cells_of(text, language="el") == tuple(cells)


@pytest.mark.parametrize(
    ("language", "text", "fold", "cells"),
    [
        ("cy", "Llaeth", False, "LL A E TH"),
        ("cy", "tŷ pen-glin", True, "T Y P E N G L I N"),
        ("nl", "ijsvrij ĳs", False, "IJ S V R IJ IJ S"),
        ("hu", "dzsungel asszony", False, "DZS U N G E L A S SZ O NY"),
        ("hr", "džep ljeto nadzor", False, "DŽ E P LJ E T O N A D Z O R"),
        ("hr", "džep nadzor", True, "DZ E P N A D Z O R"),
        ("en", "shell", False, "S H E L L"),
    ],
)
def test_a_digraph_is_one_cell_on_request(language, text, fold, cells):
    assert cells_of(text, language=language, fold=fold, digraphs=True) == tuple(cells.split())
    assert cells_of(text, language=language, fold=fold) == tuple(cells.replace(" ", ""))


def test_puzzles_keep_the_spelling_that_they_were_stored_with():
    assert released_form("σκύλος", language="el") == "ΣΚΎΛΟΣ"
    assert released_form("kirmızı", language="tr") == "KİRMIZI"
    assert released_form("မိသားစု") == "မိသစု"
    assert can_spell(["မိ", "သ", "စု"], "မိသားစု")


@pytest.mark.parametrize(
    ("text", "options", "named"),
    [
        ("kedi kapı", {}, "Turkish"),
        ("İzmir", {}, "Turkish"),
        ("σκύλος", {}, "Greek"),
        ("señal", {"fold": True}, "Spanish"),
        ("señal", {}, None),
        ("kapı", {"language": "az"}, None),
        ("çiçek", {}, None),
    ],
)
def test_a_language_is_suggested_where_it_would_change_the_grid(text, options, named):
    hint = language_hint(text, **options)
    assert named in str(hint) if named else hint is None


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("", ""),
        (" TR ", "tr"),
        ("turkish", "tr"),
        ("Türkçe", "tr"),
        ("espanol", "es"),
        ("deu", "de"),
        ("pt_br", "pt-BR"),
        ("mam", "mam"),
    ],
)
def test_a_language_is_given_by_code_or_name(typed, tag):
    assert resolve_language(typed) == tag


@pytest.mark.parametrize("typed", ["xx", "Elvish", "spansh", "e", "de-", "es,fr", "\0", "en-" + "a" * 900])
def test_anything_else_is_no_language(typed):
    with pytest.raises(InputError, match="is not a language"):
        resolve_language(typed)


def test_a_list_runs_right_to_left_when_most_of_its_letters_do():
    assert is_rtl(["שלום", "كتاب", "TV"])
    assert not is_rtl(["peace", "שם"])
    assert not is_rtl(["123"])


def test_a_line_is_straight_and_skips_no_cell():
    assert is_line([(2, 0), (1, 1), (0, 2)])
    assert not any(map(is_line, [[(0, 0)], [(0, 0), (0, 0)], [(0, 0), (0, 2)], [(0, 0), (0, 1), (1, 1)]]))


@pytest.mark.parametrize("value", [None, "ab", [], [[0]], [[0, True]], [[0, 1.0]], [[0, -1]], [[2, 0]], [{}]])
def test_only_cells_on_the_grid_are_a_path(value):
    assert read_path(value, rows=2, columns=3) is None
    assert read_path([[1, 2], [0, 0]], rows=2, columns=3) == [(1, 2), (0, 0)]
