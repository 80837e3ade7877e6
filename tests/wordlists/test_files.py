"""Encodings, workbooks and documents."""

import io
import random
import re
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook

from games.wordlists import read_words
from games.wordlists.reader.office import MAX_UNPACKED_BYTES
from solvers.errors import InputError

SAVED_AS = [
    ("utf-8", "Mädchen кошка 猫咪"),
    ("utf-8-sig", "Mädchen кошка 猫咪"),
    ("utf-16", "Mädchen кошка 猫咪"),
    ("utf-16-le", "otter heron lynx"),
    ("utf-16-le", "кошка собака лошадь"),
    ("utf-16-be", "Mädchen кошка 猫咪"),
    ("utf-32", "Mädchen кошка 猫咪"),
    ("cp1252", "Mädchen Straße Bär Öl"),
    ("cp1252", "café otter"),
    ("cp1252", "été cœur garçon forêt élève"),
    ("cp1252", "año niño corazón pingüino"),
    ("cp1252", "Mädchen straße año café crème"),
    ("cp1252", "São maçã pão"),
    ("cp1252", "blåbær smør øl"),
    ("cp1252", "don’t naïve café résumé fiancée cliché"),
    ("cp1250", "kočka žába řeka kůň medvěd"),
    ("cp1250", "żółw gęś koń źrebię łoś"),
    ("cp1250", "tűz erdő kutya szőlő"),
    ("iso-8859-2", "żółw gęś koń źrebię łoś pająk"),
    ("cp1254", "kuş köpek yılan ağaç balık tavşan kaplumbağa ayı"),
    ("cp1257", "ąžuolas žąsis lapė šuo"),
    ("mac-roman", "Mädchen Straße Bär grün"),
    ("mac-roman", "été garçon forêt élève"),
    ("cp850", "Mädchen Straße Bär grün"),
    ("cp1251", "кошка собака лошадь корова"),
    ("cp1251", "Москва Париж Лондон Берлин"),
    ("cp1251", "кіт їжак ведмідь вовк"),
    ("koi8-r", "кошка собака лошадь корова"),
    ("cp866", "кошка собака лошадь корова"),
    ("cp1253", "γάτα σκύλος άλογο αγελάδα"),
    ("cp1255", "חתול כלב סוס פרה אריה"),
    ("cp1256", "قطة كلب حصان بقرة أسد"),
    ("cp874", "แมว สุนัข ช้าง กระต่าย"),
    ("shift_jis", "ねこ いぬ 学校 電車"),
    ("gbk", "老虎 熊猫 学校 朋友 医生"),
    ("big5", "老虎 熊貓 學校 朋友 醫生"),
    ("euc-kr", "고양이 강아지 호랑이 학교"),
]


def texts(source, **how):
    return [word.text for word in read_words(source, **how).words]


def workbook(*sheets, active=0):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Sheet {number}")
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(content := io.BytesIO())
    return content.getvalue()


def saved(document, body=""):
    """A Word file, with the XML of `body` added at its end."""
    document.element.body.extend(parse_xml(f"<w:body {nsdecls('w')}>{body}</w:body>"))
    document.save(content := io.BytesIO())
    return content.getvalue()


def zipped(parts, base=b""):
    if base:
        with zipfile.ZipFile(io.BytesIO(base)) as old:
            parts = {name: parts.get(name, lambda it: it)(old.read(name)) for name in old.namelist()}
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


@pytest.mark.parametrize(("encoding", "words"), SAVED_AS)
def test_a_short_list_is_read_in_the_encoding_it_was_saved_in(encoding, words):
    assert texts("\r\n".join(words.split()).encode(encoding)) == words.split()


@pytest.mark.parametrize(
    ("encoding", "words"), [("cp1252", "don’t naïve"), ("cp1254", "kuş köpek yılan ağaç")]
)
def test_a_list_too_short_to_guess_from_is_read_in_the_encoding_chosen(encoding, words):
    assert texts("\r\n".join(words.split()).encode(encoding), encoding=encoding) == words.split()


def test_a_guessed_encoding_is_owned_up_to_and_can_be_changed():
    content = "kočka\npes".encode("cp1250")
    assert "guessed: windows-1250" in read_words(content).notes[0]
    assert (
        texts(content)
        == texts(content, encoding="cp1250")
        == texts(content, language="cs")
        == ["kočka", "pes"]
    )
    assert texts(content, encoding="cp1252") == ["koèka", "pes"]
    assert read_words(content, encoding="cp1252").notes == ()


@pytest.mark.parametrize(
    ("saved_as", "words", "name", "guessed"),
    [
        ("ascii", "ox yak", "utf-8", False),
        ("utf-8", "Bär Möwe", "utf-8", False),
        ("utf-8-sig", "Bär Möwe", "utf-8", False),
        ("utf-16", "Bär Möwe", "utf-16", False),
        ("utf-16-le", "Bär Möwe", "utf-16-le", False),
        ("utf-32", "Bär Möwe", "utf-32", False),
        ("cp1252", "Bär Möwe", "windows-1252", True),
        ("mac-roman", "Mädchen Straße Bär grün", "mac-roman", True),
        ("cp866", "кошка собака лошадь корова", "cp866", True),
        ("shift_jis", "ねこ いぬ 学校 電車", "cp932", True),
        ("euc-kr", "고양이 강아지 호랑이 학교", "cp949", True),
    ],
)
def test_the_encoding_is_named_and_only_a_code_page_is_called_a_guess(saved_as, words, name, guessed):
    reading = read_words("\n".join(words.split()).encode(saved_as))
    assert (reading.encoding, bool(reading.notes)) == (name, guessed)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_long_list_whose_only_accent_comes_last_is_read(encoding):
    assert texts(("hippopotamus\n" * 25_000 + "Mädchen\n").encode(encoding)) == ["hippopotamus", "Mädchen"]


def test_utf8_that_was_saved_twice_is_restored():
    reading = read_words("Mädchen\nStraße".encode().decode("cp1252").encode())
    assert [word.text for word in reading.words] == ["Mädchen", "Straße"]
    assert "restored" in reading.notes[0]


def test_only_the_entries_that_were_saved_twice_are_changed():
    assert texts("MÃ¤dchen\nMöwe\nкошка") == ["Mädchen", "Möwe", "кошка"]
    assert read_words("IRMÃ\nSÃO\nÄRGER").notes == ()


@pytest.mark.parametrize(
    ("content", "how", "message"),
    [
        ("кошка\nсобака\n".encode() + b"caf\xe9", {}, "Line 3 is not valid utf-8"),
        (b"otter\nB\xe4r", {"encoding": "utf-8"}, "Line 2 is not valid utf-8"),
        (b"otter", {"encoding": "klingon"}, "no text encoding called 'klingon'"),
        (b"otter", {"encoding": "base64"}, "no text encoding"),
        (b"otter", {"encoding": "a\0"}, "no text encoding"),
        (b"%PDF-1.7 otter", {}, "This is a PDF"),
        (b"%PDF-1.7 otter", {"encoding": "utf-8"}, "This is a PDF"),
        (b"\x89PNG\r\n\x1a\n", {}, "This is a picture"),
        (b"\x1f\x8b\x08", {}, "Unpack it first"),
        (b"SQLite format 3\0", {}, "This is a database"),
        (b"{\\rtf1 otter}", {}, "This is a rich text file"),
        ("кошка\nсобака".encode("utf-16-le"), {"encoding": "cp1252"}, "not text in cp1252"),
        (b"", {}, "The list is empty"),
        (b"\xd0\xcf\x11\xe0 otter", {}, "Save it as .xlsx"),
        (random.Random(1).randbytes(3000), {}, "not text"),
        (zipped({"collection.anki2": ""}), {}, "Notes in Plain Text"),
        (zipped({"words.txt": "otter"}), {}, "a ZIP file"),
        (workbook([["otter"]])[:900], {}, "damaged or incomplete"),
        (workbook([]), {}, "The list is empty"),
    ],
    ids=range(19),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, how, message):
    with pytest.raises(InputError, match=message):
        read_words(content, **how)


def test_a_workbook_is_read_like_any_table():
    rows = [
        ["Week 3"],
        [],
        [None, "No.", "Word", "Clue"],
        [None, 1, "otter ", "swims"],
        [],
        [None, 2, 1984, 2.0],
    ]
    reading = read_words(workbook(rows), clue_column=4)
    assert [(it.line, it.text, it.clue) for it in reading.words] == [(4, "otter", "swims"), (6, "1984", "2")]
    assert [skipped.line for skipped in reading.skipped] == [1, 3]


def test_a_cell_with_a_comma_is_one_entry():
    assert texts(workbook([["Paris, Texas"], ["Rome, Ohio"]])) == ["Paris, Texas", "Rome, Ohio"]


def test_a_workbook_with_everything_in_one_column_can_be_split():
    assert texts(workbook([["otter;swims"], ["heron;wades"]]), delimiter=";") == ["otter", "heron"]


def test_the_open_sheet_is_read_unless_it_is_only_a_cover():
    beasts, birds = [[f"beast {n}"] for n in "abcdefg"], [[f"bird {n}"] for n in "abcdef"]
    assert texts(workbook(beasts, birds, active=1))[0] == "bird a"
    reading = read_words(workbook([["Made by the zoo"]], beasts))
    assert reading.words[0].text == "beast a"
    assert "Of 2 sheets, “Sheet 2” was read" in reading.notes[0]


def test_a_workbook_that_misstates_its_size_is_read_to_the_end():
    shrink = {"xl/worksheets/sheet1.xml": lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1:A1"')}
    assert len(texts(zipped(shrink, workbook([["otter"], ["heron"], ["lynx"]])))) == 3


def test_a_workbook_that_unpacks_past_the_limit_is_refused_without_being_unpacked(monkeypatch):
    swell = {"xl/worksheets/sheet1.xml": lambda xml: xml + b" " * MAX_UNPACKED_BYTES}
    content = zipped(swell, workbook([["otter"]]))
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    with pytest.raises(InputError, match="unpacks to more than the limit of 32 MB"):
        read_words(content)


def test_a_workbook_that_defines_xml_entities_is_refused():
    define = {"xl/worksheets/sheet1.xml": lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml}
    with pytest.raises(InputError, match="damaged"):
        read_words(zipped(define, workbook([["otter"]])))


def test_a_word_document_gives_its_list_items():
    item = "<w:p><w:pPr><w:numPr/></w:pPr><w:r><w:t>{}</w:t></w:r><w:r><w:t>{}</w:t></w:r></w:p>"
    body = (
        "<w:p><w:r><w:t>Learn these</w:t></w:r></w:p>" + item.format("ot", "ter") + item.format("her", "on")
    )
    assert texts(saved(docx.Document(), body)) == ["otter", "heron"]


def test_a_heading_is_known_by_the_name_of_its_style_in_any_language():
    document = docx.Document()
    document.styles["Heading 1"].style_id = "berschrift1"
    for text, style in ("Otter", None), ("Vögel", "Heading 1"), ("Reiher", None):
        document.add_paragraph(text, style)
    assert texts(saved(document)) == ["Otter", "Reiher"]


@pytest.mark.parametrize(
    "body",
    [
        "<w:p>{otter}<w:r><w:br/></w:r>{heron}</w:p>",
        '<w:p>{otter}<w:r><w:br w:type="page"/></w:r>{heron}</w:p>',
        "<w:p>{otter}</w:p><w:p><w:hyperlink>{heron}</w:hyperlink></w:p>",
        "<w:p>{otter}</w:p><w:p><w:sdt><w:sdtContent>{heron}</w:sdtContent></w:sdt></w:p>",
        "<w:sdt><w:sdtContent><w:p>{otter}</w:p><w:p>{heron}</w:p></w:sdtContent></w:sdt>",
        "<w:p>{otter}</w:p><w:p><w:del><w:r><w:delText>egret</w:delText></w:r></w:del><w:ins>{heron}</w:ins></w:p>",
        "<w:p>{otter}<w:r><w:pict><w:txbxContent><w:p>{heron}</w:p></w:txbxContent></w:pict></w:r></w:p>",
        "<w:tbl><w:tr><w:tc><w:p>{otter}</w:p></w:tc></w:tr>"
        "<w:sdt><w:sdtContent><w:tr><w:tc><w:p>{heron}</w:p></w:tc></w:tr></w:sdtContent></w:sdt></w:tbl>",
    ],
    ids=[
        "line break",
        "page break",
        "link",
        "control",
        "controlled block",
        "tracked",
        "text box",
        "controlled row",
    ],
)
def test_a_word_document_gives_its_words_wherever_they_stand(body):
    runs = {word: f"<w:r><w:t>{word}</w:t></w:r>" for word in ("otter", "heron")}
    assert texts(saved(docx.Document(), body.format(**runs))) == ["otter", "heron"]


def test_a_merged_cell_of_a_word_table_is_read_once():
    document = docx.Document()
    table = document.add_table(3, 2)
    table.cell(0, 1).merge(table.cell(1, 1)).text = "swims"
    table.cell(2, 0).merge(table.cell(2, 1))
    for row, word in enumerate(["otter", "beaver", "heron"]):
        table.cell(row, 0).text = word
    words = read_words(saved(document), clue_column=2).words
    assert [(word.text, word.clue) for word in words] == [("otter", "swims"), ("beaver", ""), ("heron", "")]


def test_a_word_template_is_read_like_a_document():
    retype = {"[Content_Types].xml": lambda xml: xml.replace(b"document.main", b"template.main")}
    assert texts(zipped(retype, saved(docx.Document(), "<w:p><w:r><w:t>otter</w:t></w:r></w:p>"))) == [
        "otter"
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_mark_with_which_dos_ends_a_file_is_no_word(encoding):
    assert texts("café\r\notter\r\n\x1a".encode(encoding)) == ["café", "otter"]


def open_document(*rows):
    """An .ods file. Each row is its XML's attributes and its cells."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    table = "".join(
        f"<table:table-row {attributes}>{''.join(map(cell.format, cells))}{padding}</table:table-row>"
        for attributes, *cells in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Zoo">{table}</table:table>',
        }
    )


OLD_WORKBOOK = (Path(__file__).parent / "animals.xls").read_bytes()
REPEATED = 'table:number-rows-repeated="1000000"'


@pytest.mark.parametrize(
    "content",
    [
        OLD_WORKBOOK,
        open_document([""], ["", "Word", "Clue"], ["", "Möwe", "flies"], ["", "1984", "a year"], [REPEATED]),
    ],
    ids=["xls", "ods"],
)
def test_other_workbooks_are_read_like_any_table(content):
    words = read_words(content, clue_column=2).words
    assert [(it.line, it.text, it.clue) for it in words] == [(3, "Möwe", "flies"), (4, "1984", "a year")]


def test_a_small_workbook_that_repeats_its_cells_without_end_is_refused():
    with pytest.raises(InputError, match="limit of 5,000,000 cells"):
        read_words(open_document([REPEATED, *["otter"] * 50]))


def test_strict_open_xml_is_read_like_the_usual_kind():
    def strict(content):
        usual = re.compile(rb"http://schemas.openxmlformats.org/(officeDocument|\w+ml)/2006/")
        names = zipfile.ZipFile(io.BytesIO(content)).namelist()
        return zipped(
            dict.fromkeys(names, lambda xml: usual.sub(rb"http://purl.oclc.org/ooxml/\1/", xml)), content
        )

    document = docx.Document()
    document.add_heading("Beasts")
    document.add_paragraph("otter")
    assert texts(strict(saved(document))) == texts(strict(workbook([["otter"]]))) == ["otter"]


def test_a_list_saved_from_a_terminal_loses_its_colours():
    assert texts(b"\x1b[31motter\x1b[0m\nheron") == ["otter", "heron"]
