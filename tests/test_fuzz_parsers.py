"""Each of our own parsers answers mangled input with a result or an InputError, and does not hang."""

import contextlib
import gzip
import io
import zipfile

import openpyxl
import pytest

from config.backup import archive
from games.live import protocol
from games.modes.hunt.uploads import read_upload
from games.players.names import clean_name
from games.wordlists.reader.pipeline import read_words
from solvers import boards, boggle, flames, letters, verify
from solvers.decoding import decode
from solvers.errors import InputError
from solvers.tiling.puzzle import read_puzzle
from solvers.wordsearch.directions import read_directions
from solvers.wordsearch.shapes import read_shape
from tests.support.fuzzing import LENGTH, Fuzzer

LISTS = [
    "Birds\n\n1. heron\n2. *osprey*\n3. <b>curlew</b>\n",
    'sep=;\nword;clue\n"New York";"a ""big"" city"\nStraße;road\n',
    "#separator:tab\n#html:true\notter\tswims\nbadger\tdigs\n",
    "# Notes\n\nSome prose here.\n\n- [stoat](http://example.org)\n\n| a | b |\n|---|---|\n| vole | mole |\n",
]
BOARDS = ["A B C\nD Qu F\nG H I\nABC\n", "2 2\nab\ncd\n\n2 2\nef\ngh\n"]


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ["word", "clue"], ["otter", 7], ["heron", "=A1"]:
        book.active.append(row)
    book.save(file)
    return file


def read_with_sheet(sheet):
    """Mangling the archive itself would only ever break its checksum."""
    file = io.BytesIO()
    with zipfile.ZipFile(WORKBOOK) as whole, zipfile.ZipFile(file, "w") as spoilt:
        for name in whole.namelist():
            spoilt.writestr(name, sheet if name == SHEET else whole.read(name))
    return read_words(file.getvalue())


def backup():
    file = io.BytesIO()
    archive.write(
        file, [("games", "0001")], [archive.Table("games.tag", ["id", "name"], [[1, "a"], [2, "b"]])]
    )
    return gzip.decompress(file.getvalue())


def read_backup(lines):
    return [list(table.rows) for table in archive.Reader(io.BytesIO(gzip.compress(lines))).tables()]


WORKBOOK, SHEET = workbook(), "xl/worksheets/sheet1.xml"
PARSERS = {
    "pasted words": (read_words, LISTS),
    "listed words": (lambda text: read_words(text.split("\n")), LISTS[:1]),
    "word file": (
        read_words,
        [text.encode(code) for text in LISTS for code in ("utf-8", "utf-16", "cp1252")],
    ),
    "delimiter": (lambda text: read_words("a b;cd\nef;gh", delimiter=text), [";"]),
    "encoding": (lambda text: read_words(b"otter\nheron", encoding=text), ["utf-8", "cp1252"]),
    "workbook": (read_with_sheet, [zipfile.ZipFile(WORKBOOK).read(SHEET)]),
    "dictionary": (lambda content: read_upload(content, "en"), [b"ant\nbee\ncat\n"]),
    "board file": (lambda content: verify.read_question(decode(content)[0]), [BOARDS[0].encode()]),
    "board": (boards.read_board, BOARDS[:1]),
    "boggle boards": (boggle.read_boards, BOARDS[1:]),
    "tile file": (read_puzzle, ["XOXO  XO\nOXOX  OX\n\nXO\nOX\n", b"##  #\r\n##  #  ##\r\n"]),
    "shape": (read_shape, ["heart", ".###.\n#####\n#####\n#####\n.###."]),
    "directions": (read_directions, ["e,se,s"]),
    "letters": (letters.cells_of, ["Mädchen don't தமிழ்"]),
    "flames": (lambda text: flames.play_flames(text, "Juliet"), ["Romeo"]),
    "name": (clean_name, ["Ada Lovelace"]),
    "frame": (protocol.parse, ['{"type": "move", "id": "1", "path": [[0, 1]]}']),
    "backup": (read_backup, [backup()]),
}


@pytest.mark.parametrize("name", PARSERS)
def test_mangled_input_is_read_or_refused(name):
    (parse, samples), fuzzer = PARSERS[name], Fuzzer(name)
    for sample in samples:
        assert parse(sample)
    for _ in range(100 * LENGTH):
        mangled = fuzzer.mangle(fuzzer.choice(samples))
        try:
            with contextlib.suppress(InputError):
                parse(mangled)
        except Exception as error:
            raise AssertionError(f"{error!r:.200} from {mangled!a:.600}") from error
