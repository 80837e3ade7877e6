import pytest

from solvers.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["ÄÖ\nÜÉ\nÄÖ\n", "Ñ A\nÉ B\n", "·· ·\n·\n"])
def test_a_board_is_read_as_it_was_saved_though_its_letters_are_no_language(text, encoding):
    assert decode(text.encode(encoding))[0] == text


@pytest.mark.parametrize("text", ["", "A", "MZ\nAB", "OTTO\nANNA\n", "+AB-\n+CDE-"])
def test_short_ascii_is_not_taken_for_another_kind_of_file(text):
    assert decode(text.encode()) == (text, "utf-8")
