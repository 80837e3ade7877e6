import itertools
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from games.printing import PAPERS, Style, fonts, render
from games.printing.layout import lay_out
from games.printing.names import file_name
from games.printing.page import MARGIN, Text
from games.printing.typesetter import Typesetter
from solvers.errors import InputError
from solvers.wordsearch import Entry, generate
from tests.support.pdfs import inked_boxes, page_texts
from tests.support.server import ROOT
from tests.support.word_lists import BY_SCRIPT, made_up

WORDS = ["otter", "badger", "pine marten"]
CLUED = [Entry("otter", "Swims on its back"), Entry("badger", "Digs a sett")]


@pytest.fixture
def plain_install(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FOLDERS", [])
    monkeypatch.delenv("GRIDRACE_FONTS", raising=False)


def pdf(words, *, style=None, **options):
    return render([generate(words, seed=1, **options)], style or Style(), "pdf")


def write_font(path, characters):
    """A font in which each of these characters is a black square."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in (100, 700), (800, 700), (800, 0):
        pen.lineTo(point)
    pen.closePath()
    names = {ord(character): f"u{ord(character):x}" for character in characters}
    glyphs = dict.fromkeys([".notdef", *names.values()], pen.glyph())
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


def test_a_sheet_has_a_name_line_title_grid_and_words_as_real_text():
    puzzle = generate(WORDS, seed=1)
    (text,) = page_texts(render([puzzle], Style("River <b>life</b> {nb}"), "pdf"))
    assert all(part in text for part in ["Name", "River <b>life</b> {nb}", *WORDS])
    assert "".join(map("".join, puzzle.grid)) in "".join(text.split())


def test_the_key_is_optional_and_on_a_page_of_its_own():
    options = {"message": "Well done"}
    sheet, key = page_texts(pdf(CLUED, style=Style(key=True), **options))
    assert page_texts(pdf(CLUED, **options)) == [sheet]
    assert "Swims on its back" in sheet
    for secret in "Answer key", "otter", "Well done":
        assert secret in key
        assert secret not in sheet


def test_a_class_set_is_numbered_and_its_keys_come_last():
    texts = page_texts(render([generate(WORDS, seed=seed) for seed in range(3)], Style(key=True), "pdf"))
    assert ["Answer key" in text for text in texts] == [False] * 3 + [True] * 3
    assert all(f"Grid {index % 3 + 1}" in text for index, text in enumerate(texts))


@pytest.mark.parametrize("script", ["Latin", "Russian", "Greek", "Hebrew", "Arabic", "Hindi", "Thai"])
def test_these_scripts_print_on_a_plain_install(plain_install, script):
    (text,) = page_texts(pdf(BY_SCRIPT[script]))
    assert all(word in text for word in BY_SCRIPT[script])


def test_arabic_with_vowels_is_still_joined_up():
    def width(title):
        page = pypdfium2.PdfDocument(pdf(WORDS, style=Style(title)))[0]
        boxes = [box for character, box in inked_boxes(page) if "\u0600" <= character <= "\u06ff"]
        return max(box[2] for box in boxes) - min(box[0] for box in boxes)

    assert width("مُعَلِّمُون") == pytest.approx(width("معلمون"), abs=2)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["கடல்", "மரம்"], "க ட ம ர ல.*TAMIL.*fonts-noto-core"),
        (["電車", "ねこ"], "こ ね 車 電.*fonts-noto-cjk.*GRIDRACE_FONTS"),
    ],
)
def test_a_script_without_a_font_is_refused_with_its_characters_and_the_remedy(plain_install, words, message):
    with pytest.raises(InputError, match=message):
        pdf(words)
    assert words[0] in render([generate(words)], Style(), "svg").decode()


@pytest.mark.parametrize("place", ["setting", "system"])
def test_a_font_is_found_in_the_setting_or_on_the_system(plain_install, monkeypatch, tmp_path, place):
    write_font(tmp_path / "squares.ttf", "電車ねこ")
    (tmp_path / "broken.ttf").write_text("not a font")
    if place == "setting":
        monkeypatch.setenv("GRIDRACE_FONTS", str(tmp_path / "squares.ttf"))
    else:
        monkeypatch.setattr(fonts, "SYSTEM_FOLDERS", [str(tmp_path)])
    (text,) = page_texts(pdf(["電車", "ねこ"], size=4, style=Style("A ねこ")))
    assert "A ねこ" in text
    assert sum(map(text.count, "電車ねこ")) == 4 * 4 + 6


def test_a_script_is_set_in_its_own_font_not_partly_in_a_neighbours(plain_install, monkeypatch, tmp_path):
    write_font(tmp_path / "Grantha.ttf", "க")
    write_font(tmp_path / "Tamil.ttf", "கட")
    monkeypatch.setattr(fonts, "SYSTEM_FOLDERS", [str(tmp_path)])
    (_, *chosen), missing = fonts.fonts_for(set("கட"))
    assert ([font.source.stem for font in chosen], missing) == (["Tamil"], set())


def test_a_mistyped_font_setting_is_named(plain_install, monkeypatch):
    monkeypatch.setenv("GRIDRACE_FONTS", "/no/such.ttf")
    with pytest.raises(InputError, match=r"GRIDRACE_FONTS names /no/such\.ttf"):
        pdf(["電車"])


@pytest.mark.parametrize("script", ["Tamil", "Japanese", "Cherokee"])
def test_other_scripts_print_if_this_system_has_their_font_and_are_refused_if_not(script):
    try:
        outcome = page_texts(pdf(BY_SCRIPT[script]))[0]
    except InputError as error:
        outcome = str(error)
    assert all(word in outcome for word in BY_SCRIPT[script]) or "No font here can print" in outcome


HARD_CASES = {
    "40x40": (made_up(60), {"size": 40}),
    "long words": (made_up(120, 14, 24), {}),
    "long clues": (
        [Entry(word, " ".join(made_up(5 + 9 * n, seed=n))) for n, word in enumerate(made_up(14))],
        {},
    ),
    "endless clue": ([Entry("otter", "W" * 4000)], {}),
    "long message": (WORDS, {"message": "W" * 200 + " and on" * 30, "shape": "heart"}),
    "right to left": (BY_SCRIPT["Arabic"] + BY_SCRIPT["Hebrew"], {}),
    "wide cells": (BY_SCRIPT["Hindi"], {}),
}


@pytest.mark.parametrize("case", HARD_CASES)
@pytest.mark.parametrize(("paper", "large"), [("a4", False), ("letter", False), ("letter", True)])
def test_no_text_is_lost_or_overlaps_or_leaves_the_margins(case, paper, large):
    words, options = HARD_CASES[case]
    puzzles, style = [generate(words, seed=1, **options)], Style("Wide " * 20, paper, large, key=True)
    typesetter = Typesetter(puzzles, style)
    pages = lay_out(puzzles, style, typesetter)
    for page in pages:
        boxes = sorted(extent(mark, typesetter) for mark in page.marks if isinstance(mark, Text))
        for index, (top, bottom, left, right) in enumerate(boxes):
            assert MARGIN - 1 <= left <= right <= page.width - MARGIN + 1
            assert MARGIN - 1 <= top <= bottom <= page.height - MARGIN + 1
            level = itertools.takewhile(
                lambda other, limit=bottom: other[0] < limit, boxes[index + 1 : index + 70]
            )
            assert not any(other[2] < right and left < other[3] for other in level)
    printed = Counter("".join(mark.text for page in pages for mark in page.marks if isinstance(mark, Text)))
    assert Counter("".join(word.clue or word.text for word in puzzles[0].words).replace(" ", "")) <= printed


def extent(mark, typesetter):
    width = typesetter.width(mark.text, mark.bold) * mark.size
    left = mark.x - width * {"left": 0, "center": 0.5, "right": 1}[mark.align]
    return mark.y - mark.size / 2, mark.y + mark.size / 2, left, left + width


@pytest.mark.parametrize("paper", PAPERS)
def test_the_pdf_of_a_large_grid_keeps_all_its_ink_inside_the_margins(paper):
    words = made_up(120, 8, 12)
    content = pdf(words, size=40, style=Style(paper=paper))
    assert all(word in "".join(page_texts(content)) for word in words)
    for page in pypdfium2.PdfDocument(content):
        width, height = page.get_size()
        assert (width, height) == pytest.approx(PAPERS[paper])
        lefts, bottoms, rights, tops = zip(*(box for _, box in inked_boxes(page)), strict=True)
        assert min(*lefts, *bottoms, width - max(rights), height - max(tops)) > MARGIN - 2


def test_large_print_is_at_least_16_points():
    puzzles, style = [generate(made_up(25), size=18, seed=1)], Style(large=True)
    pages = lay_out(puzzles, style, Typesetter(puzzles, style))
    assert min(mark.size for page in pages for mark in page.marks if isinstance(mark, Text)) >= 16


def test_an_svg_is_well_formed_and_keeps_markup_as_text():
    puzzle = generate(["<b>otter</b>", "R&D"], seed=1)
    root = ElementTree.fromstring(render([puzzle], Style("</title>\x00\x1b\ud800<script>"), "svg"))
    texts = [element.text for element in root.iterfind(".//{*}text")]
    assert {"<b>otter</b>", "R&D", "</title> <script>"} <= set(texts)
    assert "".join(map("".join, puzzle.grid)) in "".join(texts)


def test_plain_text_has_the_grid_and_a_key_that_says_where_each_word_starts():
    puzzle = generate(["ox", "be"], size=2, directions="e", seed=1)
    rows = [" ".join(row) for row in puzzle.grid]
    text = render([puzzle], Style("Pairs", key=True), "txt").decode()
    assert text.startswith(f"Pairs\n\n{rows[0]}\n{rows[1]}\n\nFind the 2 words:  →\nox\nbe\n")
    assert f"ox: row {rows.index('O X') + 1}, column 1 →" in text


def test_printing_needs_no_django():
    code = "import sys, games.printing.jobs, games.printing.pdf; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "False\n"


@pytest.mark.parametrize("marked", ["ญ่", "ญ้", "ญิ", "ญี่"])
def test_a_mark_on_the_thai_letter_yo_ying_prints_above_it(plain_install, marked):
    def top_of_title(title):
        page = pypdfium2.PdfDocument(pdf(WORDS, style=Style(title=title)))[0]
        below_name_line = page.render(scale=2, crop=(0, 0, 0, 60)).to_pil().convert("L")
        return below_name_line.point(lambda grey: grey < 128).getbbox()[1]

    assert top_of_title(marked) < top_of_title("ญ") - 5
    assert marked in page_texts(pdf(WORDS, style=Style(title=marked)))[0]


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("हिंदी शब्द", "हिंदी-शब्द"),
        ("สัตว์ป่า", "สัตว์ป่า"),
        ('Week 3: "Bäume"/../x\r\n', "week-3-bäumex"),
        ("❤️", "worksheet"),
        ("ก" * 100, "ก" * 66),
    ],
)
def test_a_download_is_named_after_its_title_with_every_vowel_sign(title, stem):
    assert file_name(title, "pdf") == f"{stem}.pdf"
