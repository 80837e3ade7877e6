"""Hunts in rooms, and the owner's say over their dictionaries."""

import itertools

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models.dictionaries import Dictionary, WordRuling
from games.modes.hunt.dictionaries import dictionary_value, meaning_url
from games.modes.hunt.mode import HuntForm
from games.rooms import commands
from solvers.dictionary import vocabulary_of
from solvers.errors import InputError
from tests.support import rooms

pytestmark = pytest.mark.django_db

WORDS = ["".join(word) for word in itertools.product("äöñmt", repeat=3)]


def upload(admin_client, content, url="/admin/games/dictionary/add/", **fields):
    files = {"words_file": SimpleUploadedFile("words.txt", content)} if content else {}
    form = {"title": "Testish", "slug": "testish", "language": "de", **files, **fields}
    return admin_client.post(url, form, follow=True).content.decode()


def rule(admin_client, word, verdict, dictionary=""):
    form = {"word": word, "verdict": verdict, "dictionary": dictionary}
    return admin_client.post("/admin/games/wordruling/add/", form, follow=True).content.decode()


@pytest.mark.parametrize(
    ("scoring", "second_try", "scores"),
    [("unique", None, [1, 0]), ("first", "taken", [2, 0]), ("everyone", None, [2, 1])],
)
def test_a_shared_word_cancels_is_taken_or_scores_twice(scoring, second_try, scores):
    ann, bob = rooms.open_room("Ann", "Bob", mode="hunt", scoring=scoring)
    shared, own = [goal.move for goal in rooms.start(ann) if len(goal.key) == 3][:2]
    assert rooms.move(ann, shared)["points"] == rooms.move(ann, own)["points"] == 1
    assert rooms.move(ann, shared)["reason"] == "already_found"
    assert rooms.move(bob, shared).get("reason") == second_try
    commands.end(host=ann)
    assert [seat["score"] for seat in rooms.state(ann)["seats"]] == scores


def test_a_ban_changes_no_round_that_has_been_dealt(admin_client):
    (ann,) = rooms.open_room("Ann", mode="hunt")
    goal = rooms.start(ann)[0]
    rule(admin_client, goal.key, "ban")
    assert rooms.move(ann, goal.move)["ok"]


def test_the_owner_allows_and_bans_english_words(admin_client):
    rule(admin_client, " yeet ", "allow")
    rule(admin_client, "Tea", "ban")
    vocabulary = vocabulary_of(dictionary_value(""))
    assert [word in vocabulary.lexicon for word in ("YEET", "TEA", "TEAS")] == [True, False, True]
    assert "TEA" not in vocabulary.ranks
    assert "TEA is allowed or banned already" in rule(admin_client, "TEA", "allow")
    for bad in ("ox", "ice cream", "an ant", "don't"):
        assert "Give one word" in rule(admin_client, bad, "allow")
    assert WordRuling.objects.count() == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_uploaded_dictionary_deals_boards_of_its_own_letters(admin_client, encoding):
    page = upload(admin_client, "\r\n".join([*WORDS, "geht's"]).encode(encoding))
    assert "left out: 1, such as geht" in page
    rule(admin_client, "mmt", "ban", Dictionary.objects.get().pk)
    (ann,) = rooms.open_room("Ann", mode="hunt", dictionary="testish")
    goals = rooms.start(ann)
    state = rooms.state(ann)
    assert state["title"] == "Word hunt: Testish"
    assert {cell for row in state["puzzle"]["grid"] for cell in row} <= set("ÄÖÑMT")
    assert rooms.move(ann, {"word": goals[0].key.lower()})["ok"]
    assert (dictionary_value("testish").banned, dictionary_value("").banned) == ({"MMT"}, set())


def test_editing_a_dictionary_keeps_its_words_and_can_add_everyday_ones(admin_client):
    upload(admin_client, "\n".join(WORDS).encode())
    url = f"/admin/games/dictionary/{Dictionary.objects.get().pk}/change/"
    everyday = SimpleUploadedFile("common.txt", "ttt 90\nmät 40\nhund 7\n".encode())
    assert "dictionary lacks were left out: 1" in upload(admin_client, None, url, everyday_file=everyday)
    stored = Dictionary.objects.get()
    assert (stored.word_count, stored.everyday.split()) == (125, ["TTT", "MÄT"])
    assert "MMM, " in admin_client.get(url).content.decode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Choose a file"),
        (b"a\nb\n12\n", "no word of three"),
        (b"%PDF-1.4", "a PDF"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_a_file_that_is_no_dictionary_is_refused(admin_client, content, message):
    assert message in upload(admin_client, content)
    assert not Dictionary.objects.exists()


def test_an_unknown_dictionary_is_named():
    with pytest.raises(InputError, match="none called “klingon”"):
        rooms.open_room("Ann", mode="hunt", dictionary="klingon")


def test_the_form_gives_options_and_shows_stored_ones():
    form = HuntForm({"size": "5", "diagonals": "False", "scoring": "first", "seconds": "120"})
    assert form.is_valid()
    assert form.options() == {"size": 5, "diagonals": False, "scoring": "first", "seconds": 120}
    assert '<option value="False" selected>' in str(HuntForm(initial=form.options()))
    assert "dictionary" not in form.fields
    Dictionary.objects.create(title="Deutsch", slug="de", language="de", words="UND")
    assert "Deutsch" in str(HuntForm())


def test_a_room_plays_in_a_built_in_language_with_its_own_rulings(admin_client):
    form = {"word": "Eté", "verdict": "ban", "language": "fr"}
    admin_client.post("/admin/games/wordruling/add/", form)
    rule(admin_client, "eté", "allow")
    assert WordRuling.objects.count() == 2
    assert "ETE" not in vocabulary_of(dictionary_value("", "fr")).lexicon
    (ann,) = rooms.open_room("Ann", mode="hunt", language="French")
    goal = next(goal for goal in rooms.start(ann) if goal.label != goal.key)
    assert rooms.state(ann)["puzzle"]["language"] == "fr"
    assert rooms.move(ann, {"word": goal.label.split(" / ")[0].lower()})["spelling"] == goal.label


def test_an_uploaded_dictionary_folds_once_the_owner_ticks_the_box(admin_client):
    upload(admin_client, "\n".join(WORDS).encode())
    assert "MÄT" in vocabulary_of(dictionary_value("testish")).lexicon
    upload(admin_client, b"", f"/admin/games/dictionary/{Dictionary.objects.get().pk}/change/", fold="on")
    vocabulary = vocabulary_of(dictionary_value("testish"))
    assert set(vocabulary.letter_counts) == set("AEOMNT")
    assert vocabulary.words.spellings({"MAET"}) == {"MAET": ["MÄT"]}


def test_the_owner_changes_the_dictionary_site_or_switches_it_off(admin_client):
    def save(address):
        (site,) = admin_client.get("/admin/games/dictionarysite/").context["cl"].result_list
        form = f"/admin/games/dictionarysite/{site.pk}/change/"
        return admin_client.post(form, {"address": address}, follow=True).content.decode()

    assert meaning_url("STRAẞE", "de") == "https://en.wiktionary.org/w/index.php?search=stra%C3%9Fe"
    save("https://{language}.example.org/{word}")
    assert meaning_url("KIRİ", "tr-TR") == "https://tr.example.org/k%C4%B1ri"
    assert "Put {word} where" in save("https://example.org/")
    assert "valid URL" in save("javascript:alert('{word}')")
    assert meaning_url("TEA", "") == "https://en.example.org/tea"
    save("")
    assert meaning_url("TEA", "") == ""
    assert admin_client.get("/api/v1/dictionary-site").json() == {"address": ""}
