from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management.sql import emit_post_migrate_signal

from games.library.exchange import export_library, import_library
from games.models import Puzzle, WordList
from games.modes.puzzles import prepare_round
from games.wordlists.built_in import built_in_lists
from tests.support.admin import act, said

LIST = "/admin/games/wordlist/"
CSV = 'Wort;Hinweis\r\nBär;brummt\r\nMöwe;"sagt ""kja"""\r\nbär;again\r\n'.encode("cp1252")


def test_an_uploaded_list_is_stored_with_its_clues_and_survives_being_saved_again(editor):
    fields = {
        "title": "Tiere & Co",
        "upload": SimpleUploadedFile("t.csv", CSV),
        "clue_column": 2,
        "tags": "Zoo",
    }
    assert "2 words kept, 2 skipped" in said(editor.post(f"{LIST}add/", fields, follow=True))
    stored = WordList.objects.get(slug="tiere-co")
    form = editor.get(f"{LIST}{stored.pk}/change/").context["form"]
    again = {field.name: field.value() for field in form if field.value()}
    assert editor.post(f"{LIST}{stored.pk}/change/", again | {"published": "on"}).status_code == 302
    stored.refresh_from_db()
    assert (stored.words, stored.clues) == (["Bär", "Möwe"], ["brummt", 'sagt "kja"'])
    assert (stored.published, stored.word_count, stored.tags.get().name) == (True, 2, "zoo")


def test_a_list_needs_words_and_a_short_name_of_its_own(editor):
    errors = editor.post(f"{LIST}add/", {"title": "Space", "slug": "space"}).context["form"].errors
    assert errors == {
        "slug": ["Another list has this short name."],
        "words": ["Paste the words, or upload a file."],
    }
    editor.post(f"{LIST}add/", {"title": "Space", "words": "sun, moon"})
    editor.post(f"{LIST}add/", {"title": "Космос", "words": "луна, марс"})
    assert list(WordList.objects.order_by("-pk").values_list("slug", flat=True)[:2]) == ["list", "space-2"]


def test_drafts_are_made_from_lists_in_bulk(editor):
    act(editor, "make_puzzles", *WordList.objects.filter(slug__in=["space", "birds"]))
    drafts = Puzzle.objects.filter(curated=True, published=False, language="en").order_by("title")
    assert [(it.title, it.tags.get().name) for it in drafts] == [
        ("Birds", "nature"),
        ("Outer space", "science"),
    ]


def test_a_new_site_has_every_built_in_list_published(db):
    assert WordList.objects.filter(published=True).count() == len(built_in_lists())


def test_an_upgrade_leaves_the_owners_edits_and_deletions_alone(db):
    WordList.objects.filter(slug="space").update(title="The sky", published=False)
    WordList.objects.filter(slug="birds").delete()
    Group.objects.get(name="Puzzle editors").permissions.clear()
    emit_post_migrate_signal(0, False, "default")
    assert WordList.objects.filter(slug="space", title="The sky", published=False).exists()
    assert not WordList.objects.filter(slug="birds").exists()
    assert not Group.objects.get(name="Puzzle editors").permissions.exists()


def test_a_room_with_no_words_still_starts_when_every_list_is_deleted(db):
    WordList.objects.all().delete()
    assert prepare_round(mode="search", options={}).preview["title"] in {
        pack.title for pack in built_in_lists()
    }


def test_a_list_keeps_its_headwords_through_a_save_and_an_export(editor):
    editor.post(f"{LIST}add/", {"title": "Verbs", "words": "Word,Clue\nnadar (irr.),swim\nleer,read"})
    stored = WordList.objects.get(slug="verbs")
    form = editor.get(f"{LIST}{stored.pk}/change/").context["form"]
    again = {field.name: field.value() for field in form if field.value()}
    assert "2 words kept." in said(editor.post(f"{LIST}{stored.pk}/change/", again, follow=True))
    content = export_library(word_lists=WordList.objects.filter(slug="verbs"))
    stored.delete()
    import_library(content=content)
    stored = WordList.objects.get(slug="verbs")
    assert (stored.words, stored.hidden, stored.clues) == (
        ["nadar (irr.)", "leer"],
        ["nadar", ""],
        ["swim", "read"],
    )
