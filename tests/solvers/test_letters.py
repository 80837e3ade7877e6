import unicodedata

import pytest

from solvers.grid import is_line, read_path
from solvers.letters import cells_of, is_rtl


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
