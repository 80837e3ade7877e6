"""The site's half of the word search: its form, the preview, and where its words come from."""

import html
import re
from importlib import import_module

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import Puzzle, WordList
from games.modes.puzzles import parse_options, prepare_round
from games.modes.search.mode import SITE_MODE
from games.wordlists.forms import MAX_UPLOAD_BYTES
from solvers.errors import InputError
from tests.support import rooms

pytestmark = pytest.mark.django_db
CSV = "Nr;Wort;Hinweis\r\n1;Bär;brummt\r\n2;Möwe;fliegt\r\n3;bär;again\r\n".encode("cp1252")


def upload(content=CSV):
    return {"upload": SimpleUploadedFile("tiere 1.csv", content)}


def dealt(form):
    assert form.is_valid(), form.errors
    return [
        (it["text"], it.get("clue"))
        for it in prepare_round(mode="search", options=form.options()).puzzle.data["words"]
    ]


def test_an_untouched_form_deals_a_built_in_list():
    form = SITE_MODE.form({})
    assert len(dealt(form)) == 18
    assert form.options() == {}


def test_an_upload_comes_before_pasted_words_and_those_before_a_stored_list():
    fields = {"words": "yak, emu", "pack": "space"}
    assert dealt(SITE_MODE.form(fields)) == [("yak", None), ("emu", None)]
    assert dealt(SITE_MODE.form(fields | {"clue_column": 3}, upload())) == [
        ("Bär", "brummt"),
        ("Möwe", "fliegt"),
    ]


def test_an_error_loses_neither_the_upload_nor_a_choice():
    form = SITE_MODE.form({"size": "1", "column": "3", "message": "hello"}, upload())
    page = str(form)
    assert list(form.errors) == ["size"]
    assert all(
        part in page for part in ("tiere 1.csv", '"3" selected>3: Hinweis', 'value="hello"', "3 words")
    )
    kept = html.unescape(re.search(r'name="kept_upload" value="([^"]*)"', page)[1])
    assert dealt(SITE_MODE.form({"kept_upload": kept})) == [("Bär", "brummt"), ("Möwe", "fliegt")]


@pytest.mark.parametrize(
    ("fields", "files", "field", "message"),
    [
        ({"words": "a\nb"}, {}, "words", "no word to play"),
        ({"words": "yak\0"}, {}, "words", "Null characters"),
        ({"words": "yak\nemu", "column": "2"}, {}, "words", "no column 2"),
        ({"column": "9" * 50}, {}, "column", "valid value"),
        ({"pack": "nothing"}, {}, "words", "No published word list"),
        ({"language": "Elvish"}, {}, "language", "not a language"),
        ({"shape": "drawn"}, {}, "drawing", "Draw the shape"),
        ({"words": "\n".join(f"w{n}x" for n in range(1001))}, {}, "sample", "How many of the 1,001"),
        ({"encoding": "utf-8"}, CSV, "words", "Line 2 is not valid utf-8"),
        ({}, b"a" * (MAX_UPLOAD_BYTES + 1), "words", "limit of 5 MB"),
    ],
    ids=range(10),
)
def test_a_mistake_is_shown_beside_its_field(fields, files, field, message):
    form = SITE_MODE.form(fields, upload(files) if files else {})
    assert message in form.errors[field][0]
    assert message in str(form)


@pytest.mark.parametrize(
    "options",
    [
        {"words": ["Paris, Texas", "Rome, Ohio"], "seconds": 45, "scoring": "everyone", "difficulty": "hard"},
        {
            "words": "yak::moos\nemu::runs",
            "delimiter": "::",
            "clue_column": 2,
            "fold": True,
            "language": "tr",
        },
        {
            "pack": "space",
            "sample": 18,
            "shape": "\n".join(["#" * 15] * 14 + ["." + "#" * 14]),
            "title": "Sky",
        },
    ],
)
def test_the_next_rounds_form_gives_back_the_options_it_was_filled_with(options):
    shown = SITE_MODE.form(initial=options)
    form = SITE_MODE.form({field.name: field.value() for field in shown if field.value()})
    first = prepare_round(mode="search", options=options).puzzle.data["words"]
    assert dealt(form) == [(word["text"], word.get("clue")) for word in first]
    assert all(form.options()[name] == value for name, value in options.items() if name != "words")


def test_the_preview_accounts_for_every_line_and_offers_the_columns(client):
    reply = client.post("/words/preview/", upload()).json()
    assert (reply["count"], reply["sample"]) == (2, None)
    assert ["3", "3: Hinweis"] in reply["menus"]["clue_column"]
    for part in (
        "Skipped: a header row",
        'value="BÄR"',
        'value="MÖWE"',
        "Skipped: a repeat of “Bär” on line 2",
        "windows-1252",
    ):
        assert part in reply["html"]


def test_the_preview_of_a_long_list_suggests_a_sample_and_stays_small(client):
    reply = client.post("/words/preview/", {"words": "\n".join(f"w{n}x" for n in range(5000))}).json()
    assert (reply["count"], reply["sample"]) == (5000, 20)
    assert "4,000 more entries" in reply["html"]


def test_the_preview_keeps_text_as_text(client):
    reply = client.post(
        "/words/preview/", {"words": "&lt;script&gt;go\n&lt;script&gt;go", "column": "<b>"}
    ).json()
    again = client.post("/words/preview/", {"words": "&lt;img src=x&gt;go\nyak"}).json()
    assert "<script" not in reply["html"]
    assert "&lt;img" in again["html"]


def test_a_draft_list_cannot_be_dealt_and_words_exclude_a_pack():
    WordList.objects.filter(slug="space").update(published=False)
    with pytest.raises(InputError, match="No published word list is called “space”"):
        prepare_round(mode="search", options={"pack": "space"})
    with pytest.raises(InputError, match="either words or a pack"):
        prepare_round(mode="search", options={"pack": "birds", "words": "yak\nemu"})


def test_the_missed_words_are_played_again_with_their_clues_and_language():
    WordList.objects.create(
        slug="tr",
        title="Hayvanlar",
        language="tr",
        words=["kedi", "inek"],
        clues=["cat", "cow"],
        published=True,
    )
    options = {"pack": "tr", "size": 9, "scoring": "everyone"}
    puzzle = prepare_round(mode="search", options=options).puzzle.data
    chosen = parse_options(mode="search", options=options)
    again = prepare_round(mode="search", options=SITE_MODE.practice(chosen, puzzle, ["inek"]))
    (word,) = again.puzzle.data["words"]
    spelling = "".join(again.puzzle.data["grid"][row][column] for row, column in word["path"])
    assert (spelling, word["clue"], again.options["scoring"]) == ("İNEK", "cow", "everyone")
    assert SITE_MODE.practice(chosen, puzzle, []) is None


CORPUS_LISTS = [
    ("animals.txt", {}, ["elephant"], 20),
    ("states.txt", {}, ["Alabama"], 50),
    ("elements.txt", {}, ["hydrogen"], 118),
    ("cherokee-animals.txt", {}, ["bird"], 24),
    ("cherokee-animals.txt", {"column": 3}, ["ᏥᏍᏆ"], 24),
    ("verbs-ro-de.csv", {}, ["anfangen", "ankommen", "arbeiten", "backen", "begrüßen"], None),
    ("jlpt-n4.csv", {}, ["踏む", "すっと", "盗む"], None),
    ("hsk1.txt", {}, ["爸爸", "杯子", "北京"], None),
]


@pytest.mark.parametrize(("name", "fields", "first", "count"), CORPUS_LISTS)
def test_each_corpus_list_is_read_as_described_and_plays_a_round(corpus, name, fields, first, count):
    content = (corpus / "lists" / name).read_bytes()
    form = SITE_MODE.form(fields, upload(content))
    assert form.is_valid(), form.errors
    words, skipped = form.reading.words, form.reading.skipped
    assert [word.text for word in words[: len(first)]] == first
    assert len(words) == (count or len(content.splitlines()) - len(skipped))
    (host,) = rooms.open_room("Ann", **form.options())
    goals = rooms.start(host)
    assert [goal.label for goal in goals] == [word.text for word in words]
    for goal in goals:
        rooms.move(host, goal.move)
    state = rooms.state(host)
    assert (state["status"], state["seats"][0]["score"]) == ("finished", sum(len(it.cells) for it in words))


def hidden_in(options):
    puzzle = prepare_round(mode="search", options=options).puzzle.data
    return ["".join(puzzle["grid"][r][c] for r, c in word["path"]) for word in puzzle["words"]]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["ELPERRO", "LALLAVE"]),
        ({"articles": "drop"}, ["PERRO", "LLAVE"]),
        ({"whole": True}, ["ELPERRODOG", "LALLAVE"]),
    ],
)
def test_a_room_and_a_stored_list_take_the_options_for_hiding(options, expected):
    words = ["el perro (dog)", "la llave"]
    WordList.objects.create(slug="es", title="es", words=words, hidden=["el perro", ""], published=True)
    assert hidden_in({"words": words} | options) == hidden_in({"pack": "es"} | options) == expected


def test_a_list_stored_without_headwords_hides_what_it_always_did():
    words = ["bank (river)", "bank (money)"]
    WordList.objects.create(slug="old", title="Old", words=words, language="not one", published=True)
    assert hidden_in({"pack": "old"}) == ["BANKRIVER", "BANKMONEY"]


def test_a_language_by_name_gives_its_digraphs_and_an_unknown_one_is_refused():
    options = {"words": ["llyfr"], "language": "Welsh", "digraphs": True}
    assert len(prepare_round(mode="search", options=options).puzzle.data["words"][0]["path"]) == 4
    for source in ({"words": ["llyfr"]}, {"pack": "space"}):
        with pytest.raises(InputError, match="“Elvish” is not a language"):
            prepare_round(mode="search", options=source | {"language": "Elvish"})


def test_the_missed_words_keep_their_headwords():
    options = {"words": ["el perro (dog)", "alto/a"]}
    puzzle = prepare_round(mode="search", options=options).puzzle.data
    again = SITE_MODE.practice(parse_options(mode="search", options=options), puzzle, options["words"])
    assert hidden_in(again) == ["ELPERRO", "ALTO"]


def test_a_column_headed_as_clues_is_used_unless_the_host_declines():
    words = "Word,Level,Hint\nyak,A1,moos\nemu,A2,runs"
    assert dealt(SITE_MODE.form({"words": words})) == [("yak", "moos"), ("emu", "runs")]
    declined = SITE_MODE.form({"words": words, "clue_column": "0"})
    assert dealt(declined) == [("yak", None), ("emu", None)]
    shown = SITE_MODE.form(initial=declined.options())
    assert dealt(
        SITE_MODE.form({field.name: str(field.value()) for field in shown if field.value() is not None})
    ) == dealt(declined)


def test_a_long_stored_list_loses_only_the_words_that_folding_makes_alike():
    words = ["résumé", "resume", *(f"w{n}x" for n in range(2500))]
    WordList.objects.create(slug="long", title="Long", words=words, word_count=len(words), published=True)
    for fold, second in (False, "resume"), (True, "w0x"):
        entries = SITE_MODE.material(
            parse_options(mode="search", options={"pack": "long", "fold": fold})
        ).entries
        assert [entry.text for entry in entries[:2]] == ["résumé", second]


def test_options_stored_before_headwords_go_on_hiding_their_entries_whole():
    stored = [
        {"words": ["bank (river)", "sofa; couch"]},
        {"words": "grey/gray\nyak"},
        {"words": "yak, emu"},
        {},
    ]
    for options in stored:
        Puzzle.objects.create(mode="search", options=options, data={})
    import_module("games.migrations.0003_word_list_hidden").hide_whole(Puzzle.objects.all())
    upgraded = list(Puzzle.objects.order_by("pk").values_list("options", flat=True))
    assert list(map(hidden_in, upgraded[:2])) == [["BANKRIVER", "SOFACOUCH"], ["GREYGRAY", "YAK"]]
    assert upgraded[2:] == stored[2:]
