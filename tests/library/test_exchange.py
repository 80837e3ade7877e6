import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.library.exchange import MAX_BYTES, export_library
from games.library.services import make_puzzle
from games.models import Puzzle, WordList
from solvers.modes import all_modes
from tests.support.admin import act, kept_puzzle, said


def exported(client, model):
    return act(client, "export", *model.objects.all(), follow=False).content


def upload(client, content):
    file = SimpleUploadedFile("library.json", content)
    return client.post("/admin/games/puzzle/import/", {"file": file}, follow=True)


def test_puzzles_of_every_game_come_back_exactly_as_they_were_exported(editor):
    kept_puzzle(
        "Flußufer", published=True, tags=["a", "ü"], language="de", shape="circle", message="well done"
    )
    for mode in all_modes():
        make_puzzle(mode=mode, options={})
    content, count = exported(editor, Puzzle), Puzzle.objects.count()
    Puzzle.objects.all().delete()
    assert f"Imported {count} puzzles" in said(upload(editor, content))
    assert json.loads(exported(editor, Puzzle)) == json.loads(content)
    assert f"{count} were here already" in said(upload(editor, content))
    assert Puzzle.objects.count() == count


def test_word_lists_come_back_exactly_and_never_overwrite_one_that_differs(editor):
    WordList.objects.filter(slug="space").update(words=["sun", "moon"], clues=["hot", ""], word_count=2)
    content = exported(editor, WordList)
    WordList.objects.all().delete()
    upload(editor, content)
    assert exported(editor, WordList) == content
    WordList.objects.filter(slug="space").update(words=["star", "moon"])
    assert "the new one is “space-2”" in said(upload(editor, content))
    assert [it.words[0] for it in WordList.objects.filter(slug__startswith="space")] == ["star", "sun"]


def changed(*path, to):
    def change(content):
        document = place = json.loads(content)
        for step in path[:-1]:
            place = place[step]
        place[path[-1]] = to
        return json.dumps(document).encode()

    return change


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:200], "damaged or cut short at line 1"),
        (lambda content: b"otter\nheron", "add a word list instead"),
        (lambda content: b"[1]", "not a Gridrace export"),
        (lambda content: b"[" * 100_000, "nesting"),
        (lambda content: b" " * (MAX_BYTES + 1), "limit of 7 MB"),
        (changed("version", to=2), "later version"),
        (changed("version", to="one"), "version"),
        (changed("puzzles", 0, "mode", to="chess"), "Puzzle 1, “Riverbank”: There is no game called “chess”"),
        (changed("puzzles", 0, "data", "words", 0, "text", to="other"), "does not spell"),
        (changed("puzzles", 0, "data", "version", to=9), "version"),
        (changed("puzzles", 0, "data", "seed", to=float("nan")), "a number"),
        (changed("puzzles", 0, "options", "seconds", to=1), "seconds"),
        (changed("puzzles", 0, "title", to="a\0b"), "NUL"),
        (changed("puzzles", 0, "title", to="a\ud800"), "a character"),
        (changed("puzzles", 0, "published", to="no"), "puzzles.0.published"),
        (changed("word_lists", 0, "clues", to=["one"]), "18 words but 1 clues"),
        (changed("word_lists", 0, "words", 3, to="x"), "“x” has fewer than two letters"),
        (changed("word_lists", 0, "words", to=["Yak", "yak"]), "“yak” is there twice"),
        (changed("word_lists", 0, "slug", to="a/b"), "word_lists.0.slug"),
    ],
    ids=range(19),
)
def test_a_bad_file_is_refused_whole_with_the_cause(editor, spoil, message):
    kept_puzzle()
    content = export_library(word_lists=WordList.objects.filter(slug="space"), puzzles=Puzzle.objects.all())
    Puzzle.objects.all().delete()
    WordList.objects.all().delete()
    assert message in upload(editor, spoil(content)).context["form"].errors["file"][0]
    assert not Puzzle.objects.exists()
    assert not WordList.objects.exists()
