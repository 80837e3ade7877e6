"""A player's own lists."""

import pytest
from django.test import Client

from games.models import Room, SavedList
from games.wordlists import saved as lists
from tests.support.groups import School, api, find_words
from tests.support.players import PASSWORD, account

pytestmark = pytest.mark.django_db


def new_list(client, words, title="", **fields):
    reply = client.post("/lists/new/", {"words": words, "title": title, **fields})
    assert reply.status_code == 302, reply.context["form"].errors
    return SavedList.objects.latest("pk")


def words_of(saved):
    return [(word["text"], word["clue"]) for word in api("get", f"/lists/{saved.code}").json()["words"]]


def host(client, words):
    fields = {"mode": "search", "presents": "on", "search-words": words}
    assert client.post("/", fields).status_code == 302


def test_a_pasted_list_is_kept_once_with_the_room_that_it_made(client):
    host(client, "otter, badger, heron")
    host(client, "otter\nbadger\nheron")
    page = client.get("/me/")
    assert [str(one) for one in page.context["lists"]] == ["otter, badger, heron"]
    assert len(page.context["rooms"]) == 2
    assert "Create an account" in page.text
    assert not Client().get("/me/").context.get("lists")


@pytest.mark.parametrize("path", ["/", "/c/new/", "/tools/wordsearch/"])
def test_host_assign_and_print_open_with_the_lists_words_and_clues(client, path):
    saved = new_list(client, "Word\tClue\nel niño\tthe child\nperro\tthe dog", "Español")
    page = client.get(path, {"list": saved.code}).text
    assert all(text in page for text in ("el niño", "the child", "Español"))


def test_a_colleague_takes_a_copy_and_cannot_change_the_original(client):
    saved, colleague = new_list(client, "otter, badger", "River"), Client()
    assert "badger" in colleague.get(saved.get_absolute_url()).text
    for action in "edit", "delete":
        assert colleague.post(f"/lists/{saved.code}/{action}/", {"words": "lynx"}).status_code == 403
    copy = colleague.post(f"/lists/{saved.code}/copy/").url
    colleague.post(f"{copy}edit/", {"words": "lynx, stoat", "title": "Mine"})
    assert words_of(saved) == [("otter", ""), ("badger", "")]
    client.post(f"/lists/{saved.code}/delete/")
    assert client.get(saved.get_absolute_url()).status_code == 404
    assert "stoat" in colleague.get(copy).text


def test_merging_keeps_each_word_once_with_its_clue(client):
    one = new_list(client, "Word\tClue\notter\tswims\nbadger\tdigs", "River")
    other = new_list(client, "Otter, lynx", "Wood")
    page = client.post("/lists/merge/", {"list": [one.code, other.code]}, follow=True)
    merged = SavedList.objects.latest("pk")
    assert (merged.title, words_of(merged)) == (
        "River + Wood",
        [("otter", "swims"), ("badger", "digs"), ("lynx", "")],
    )
    assert "1 repeated word is in it once." in page.text
    assert "Tick from 2" in client.post("/lists/merge/", {"list": one.code}, follow=True).text


def test_editing_or_deleting_a_list_changes_no_result_and_no_homework():
    school = School("Ann")
    saved = new_list(school.teacher, "otter, badger")
    room = school.play({"Ann": ["otter"]}, **saved.options)
    homework = school.set_homework(options=saved.options)
    school.teacher.post(f"/lists/{saved.code}/edit/", {"words": "lynx, stoat"})
    school.teacher.post(f"/lists/{saved.code}/delete/")
    assert "badger" in school.teacher.get(f"/r/{room.code}/results/").text
    find_words(school.begin(homework, "Ann"), ["otter", "badger"])
    assert school.tallies("Ann") == {"otter": (2, 2), "badger": (2, 1)}


def test_a_refused_list_keeps_what_was_typed(client):
    page = client.post("/lists/new/", {"words": "", "title": "Half done"})
    assert "Paste some words" in page.text
    assert 'value="Half done"' in page.text


def test_at_the_limit_a_list_is_refused_but_a_room_still_opens(client, monkeypatch):
    monkeypatch.setattr(lists, "MAX_LISTS", 1)
    new_list(client, "otter, badger")
    assert "which is the limit" in client.post("/lists/new/", {"words": "lynx, stoat"}).text
    host(client, "lynx, stoat")
    assert (SavedList.objects.count(), Room.objects.count()) == (1, 1)


def test_signing_in_takes_everything_along():
    school, teacher = School("Ann"), account("teacher")
    new_list(school.teacher, "otter, badger")
    school.play({"Ann": ["otter"]})
    school.set_homework()
    school.teacher.post("/c/new/", {"mode": "hunt", "hunt-size": 4})
    fields = {"username": "teacher", "password": PASSWORD}
    assert school.teacher.post("/account/sign-in/", fields).status_code == 302
    elsewhere = Client()
    elsewhere.force_login(teacher.user)
    things = elsewhere.get("/me/").context
    assert [len(things[name]) for name in ("lists", "groups", "challenges", "rooms")] == [1, 1, 2, 1]


def test_the_api_stores_reads_changes_and_deletes_a_list():
    made = api("post", "/lists", title="River", words="otter\n???\nbadger").json()
    path, token = f"/lists/{made['code']}", made["player"]
    assert [line["text"] for line in made["skipped"]] == ["???"]
    assert api("get", "/lists", token).json() == {"lists": [{"code": made["code"], "title": "River"}]}
    stranger = api("post", "/lists", words=["lynx"]).json()["player"]
    assert api("put", path, stranger, title="Mine").status_code == 403
    assert api("put", path, title="Mine").status_code == 401
    api("put", path, token, title="Stream")
    read = api("get", path).json()
    assert (read["title"], [word["text"] for word in read["words"]]) == ("Stream", ["otter", "badger"])
    assert api("delete", path, token).status_code == 204
    assert api("get", path).status_code == 404
