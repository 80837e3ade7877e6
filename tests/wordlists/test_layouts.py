"""A list as people really write or export it gives the same words as a clean one."""

import random
import re

import pytest

from games.wordlists import read_words
from games.wordlists.writing import as_options
from solvers.wordsearch import Entry

WORDS = ["otter", "polar bear", "heron", "Möwe", "lynx"]
MEANINGS = ["swims in rivers", "big, white; hungry", "a wading bird", "a gull", "a wild cat"]


def texts(source, **how):
    return [word.text for word in read_words(source, **how).words]


def each(pattern, separator="\n"):
    rows = zip(range(1, 6), "abcde", WORDS, MEANINGS, strict=True)
    return separator.join(pattern.format(n=n, letter=a, word=word, meaning=it) for n, a, word, it in rows)


PLAIN = each("{word}")
LAYOUTS = {
    "plain": PLAIN,
    "windows line ends": each("{word}", "\r\n") + "\r\n",
    "old mac line ends": each("{word}", "\r"),
    "double spaced": each("{word}", "\n\n"),
    "stray blank rows": "\n\notter\n\npolar bear\n \nheron\nMöwe\n\n\nlynx\n\n",
    "padded": each(" \t{word}\xa0 "),
    "indented with tabs": each("\t{word}"),
    "a title and a gap": f"Wildlife\n\n{PLAIN}",
    "a title with a colon": f"Wildlife:\n{PLAIN}",
    "a title that names a list": f"Week 3 spelling words\n{PLAIN}",
    "a title with a comma": f"Spelling list, week 3\n\n{PLAIN}",
    "an underlined title": f"Wildlife\n========\n{PLAIN}",
    "a worksheet's head": f"Name: ______\nDate: ______\n\n{PLAIN}",
    "a title and a header": f"Wildlife\n\nWord\n{PLAIN}",
    "instructions": f"Find all of these in the grid below.\n{PLAIN}",
    "sections": "Furry:\notter\npolar bear\n\nOthers:\nheron\nMöwe\nlynx",
    "a one-word header": f"Words\n{PLAIN}",
    "numbered": each("{n}. {word}"),
    "one number among bullets": "- otter\n- polar bear\n1. heron\n- Möwe\n- lynx",
    "a numbered title over bullets": "5. Klasse\n" + each("- {word}"),
    "numbered tightly": each("{n}.{word}"),
    "numbered in brackets": each("({n}) {word}"),
    "numbered with a tab": each("{n}.\t{word}"),
    "numbered barely": each("{n} {word}"),
    "numbered with a dash": each("{n} - {word}"),
    "numbered under a title": "Wildlife\n" + each("{n}) {word}"),
    "numbered on one line": each("{n}. {word}", ", "),
    "numbered on one line without commas": each("{n}. {word}", " "),
    "lettered": each("{letter}) {word}"),
    "bulleted": each("• {word}"),
    "bulleted in Word": each("\uf0b7\t{word}"),
    "bulleted tightly": each("-{word}"),
    "a checklist": each("- [ ] {word}"),
    "a last item without its bullet": "- otter\n- polar bear\n- heron\n- Möwe\nlynx",
    "one line": each("{word}", ", "),
    "one line of semicolons": each("{word}", ";"),
    "one line under a title": "Wildlife\n" + each("{word}", ", "),
    "one line with a label": "Wildlife: otter, polar bear, heron, Möwe, and lynx.",
    "one line, quoted": each('"{word}"', ","),
    "wrapped": "otter, polar bear, heron,\nMöwe, lynx",
    "wrapped in twos": "otter, polar bear,\nheron, Möwe,\nlynx",
    "ragged": "otter, polar bear, heron\nMöwe\nlynx",
    "a comma after each": each("{word},"),
    "one spreadsheet cell": f'"{PLAIN}"\n',
    "quoted in an email": each("> {word}"),
    "a title and a date": f"Wildlife\n3 May 2026\n\n{PLAIN}",
    "a header over one column": f"Animal\n{PLAIN}",
    "json": "[" + each('"{word}"', ", ") + "]",
    "a code fence": f"```text\n{PLAIN}\n```",
    "csv": each('{word},"{meaning}"'),
    "csv with a header": "Word,Clue\n" + each('{word},"{meaning}"'),
    "csv with an unknown header": "Beast,Habits\n" + each('{word},"{meaning}"'),
    "csv with the words last": "clue,word\n" + each('"{meaning}",{word}'),
    "csv with numbers and a language": each('{n},en,{word},"{meaning}"'),
    "csv with ids and a category": each("W00{n},noun,{word}"),
    "csv with a header over numbers": "Posición,Bicho\n" + each("{n},{word}"),
    "csv with an odd first number": each("{n},en,{word}").replace("1,", "n/a,"),
    "csv with a title": "Wildlife,\n,\nterm,definition\n" + each('{word},"{meaning}"') + "\n,\n,",
    "csv with export details": "Source:,a zoo\nRows:,5\n\nword,clue\n" + each('{word},"{meaning}"'),
    "csv with a line break in a field": each('{word},"first\n- second\n\n# third"'),
    "csv with a stray quote": each("{word},a thing").replace("a thing", '"a thing', 1),
    "csv with a space after commas": "word, clue\n" + each('{word}, "{meaning}"'),
    "excel's semicolons": "Nr;Wort;Preis\n" + each("{n};{word};1,50"),
    "excel's sep line": "sep=;\n" + each('{word};"{meaning}"'),
    "tsv with an empty first column": each("\t{word}\t{meaning}"),
    "aligned with spaces": each("{word:<14}{meaning}"),
    "meanings after a dash": each("{word} - {meaning}"),
    "meanings after a colon": each("{n}. {word}: {meaning}"),
    "quizlet": each("{word}\t{meaning}"),
    "quizlet with commas": each("{word},{meaning}"),
    "quizlet with semicolons between cards": each("{word}\t{meaning};", ""),
    "anki": "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
    + each("q{letter}Zx\tZoo {letter}\t<div><b>{word}</b>&nbsp;[sound:a.mp3]</div>\t{meaning}"),
    "anki without settings": each('"<span class=""w"">{word}</span>"\t{meaning}<br>more'),
    "markdown": "---\ntitle: Zoo\n---\n# Wildlife\n\nLearn these, please, by Friday.\n\n- **otter**\n"
    "  - _polar bear_\n\n## More\n\nSome prose\n\n1. `heron`\n2. [Möwe](gull.html)\n* lynx\n\n> Good luck!\n",
    "markdown with meanings": "# Wildlife\n" + each("- **{word}** — {meaning}"),
    "markdown with one meaning": "- otter\n- **polar bear**: big and white\n- heron\n- Möwe\n- lynx",
    "markdown with bold colons": each("- **{word}:** {meaning}"),
    "a markdown table": "Some prose.\n\n| # | Beast |\n|--:|:--|\n" + each("| {n} | *{word}* |") + "\n\nBye",
    "html": "<h1>Wildlife</h1>\n<ul>\n" + each("<li>{word}</li>") + "\n</ul>",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_clean_list(layout):
    assert texts(LAYOUTS[layout]) == WORDS


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "line break" not in name and name != "json"])
def test_every_line_that_holds_anything_is_accounted_for(layout):
    reading = read_words(LAYOUTS[layout])
    lines = re.split("\r\n|\r|\n", LAYOUTS[layout])
    filled = {number for number, line in enumerate(lines, start=1) if line.strip(", \t")}
    assert {entry.line for entry in reading.words + reading.skipped} == filled


@pytest.mark.parametrize(
    "entries",
    [
        ["ice cream", "New York", "t-shirt", "don't", "H2O"],
        ["New York", "otter", "heron", "lynx"],
        ["Mädchen", "straße", "año", "kočka"],
        ["7 Up", "101 Dalmatians", "3D", "1984", "2.5 litres"],
        ["E. coli", "J. Smith", "St. Ives", "-ing", "C++ code", "snake_case_name", "AT&T"],
        ["1. FC Köln", "Hertha", "Schalke"],
        ["Ohio", "Washington, D.C.", "Texas", "Utah", "Star Wars: A New Hope"],
        ["term", "name", "number", "answer", "word"],
        ["English", "French", "German"],
        ["shopping list", "milk", "eggs"],
        ["Look before you leap.", "Better late than never.", "Haste makes waste."],
        ["ice cream"],
    ],
)
def test_entries_that_only_look_like_layout_are_kept_as_typed(entries):
    assert texts("\n".join(entries)) == entries
    assert texts(entries) == entries


@pytest.mark.parametrize(
    "rows",
    [
        ["English,Englisch", "French,Französisch", "German,Deutsch"],
        ["house,Haus", "word,Wort", "tree,Baum", "dog,Hund"],
        ["house,Haus", "number,Nummer", "tree,Baum", "dog,Hund"],
        ["otter", "heron,a bird", "lynx,a cat", "mole,digs"],
        ["Otter,swims", "heron,wades", "lynx,hunts", "mole,digs"],
    ],
)
def test_a_table_without_a_header_keeps_its_first_rows(rows):
    assert texts("\n".join(rows)) == [row.split(",")[0] for row in rows]


def test_a_blank_row_after_the_first_word_of_a_sorted_list_makes_no_title():
    assert texts("Albania\n\nAustria\nBelgium\nChile") == ["Albania", "Austria", "Belgium", "Chile"]


def test_lines_keep_their_numbers_after_a_field_with_line_breaks():
    reading = read_words('otter,"swims\n\nwell"\n"grey\nheron",wades\nlynx,hunts')
    assert [(it.line, it.text) for it in reading.words] == [(1, "otter"), (4, "grey heron"), (6, "lynx")]
    assert "“grey heron” on line 4 has a line break" in reading.notes[-1]


@pytest.mark.parametrize(
    ("first", "is_title"), [("Wild Animals", True), ("Walrus", False), ("Badger", False)]
)
def test_a_capitalised_plural_straight_above_small_singulars_is_a_title(first, is_title):
    words = ["otter", "heron", "lynx", "mole", "vole"]
    assert texts("\n".join([first, *words])) == (words if is_title else [first, *words])


@pytest.mark.parametrize(("delimiter", "width"), [(", ", 3), (",", 7)])
def test_a_long_list_wrapped_evenly_is_told_from_a_table_by_its_short_last_line(delimiter, width):
    words = [f"{first}{second}x" for first in "bcdfghjklm" for second in "aeiou"]
    assert texts("\n".join(delimiter.join(words[at : at + width]) for at in range(0, 50, width))) == words


def test_a_table_says_which_column_was_used_and_the_host_can_change_it():
    table = "1;otter;Otter\n2;heron;Reiher\n3;lynx;Luchs"
    reading = read_words(table)
    assert reading.summary == "Read as a table, split at semicolons, words from column 2 of 3."
    assert reading.columns == ("1", "otter", "Otter")
    assert "Only column 2 of 3" in reading.notes[0]
    assert texts(table, column=3) == ["Otter", "Reiher", "Luchs"]
    assert texts("otter,heron\nlynx,mole", column="all") == ["otter", "heron", "lynx", "mole"]


@pytest.mark.parametrize("delimiter", [" ", "::", " / ", "\t", "x", "."])
def test_a_delimiter_is_any_string(delimiter):
    assert texts(delimiter.join(["otter", "heron", "mole"]), delimiter=delimiter) == [
        "otter",
        "heron",
        "mole",
    ]
    assert texts(f"otter{delimiter}Otter\nheron{delimiter}Reiher", delimiter=delimiter, column=2) == [
        "Otter",
        "Reiher",
    ]


def test_with_no_delimiter_every_line_is_an_entry():
    assert texts("Paris, Texas\n\nRome, Ohio\nBath\nYork", delimiter="none")[:2] == [
        "Paris, Texas",
        "Rome, Ohio",
    ]


@pytest.mark.parametrize(
    "layout", ["csv", "quizlet with commas", "meanings after a dash", "markdown with meanings"]
)
def test_a_second_column_gives_clues(layout):
    assert [word.clue for word in read_words(LAYOUTS[layout], clue_column=2).words] == MEANINGS


def test_clues_in_the_first_column_leave_the_second_for_the_words():
    (word, _) = read_words("Otter,otter\nReiher,heron", clue_column=1).words
    assert (word.text, word.clue) == ("otter", "Otter")


def test_words_and_clues_that_are_written_out_read_back_exactly():
    pieces = ["word", "Clue", '"', "list:", "a, b", ";", "é", " - ", "no", "#", "|", "7", "Week 3"]
    chance = random.Random(1)
    for _ in range(300):
        fields = ["".join(chance.choices(pieces, k=3)) for _ in range(8)]
        words = read_words([f"x{n}{field}y" for n, field in enumerate(fields[:4])]).words
        expected = [(word.text, f"c{field}c") for word, field in zip(words, fields[4:], strict=True)]
        expected = [(text, " ".join(clue.split())) for text, clue in expected]
        options = as_options(Entry(*row) for row in expected)
        assert [(it.text, it.clue) for it in read_words(options.pop("words"), **options).words] == expected
