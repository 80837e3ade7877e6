"""Case is ignored in every script, and alike on both databases."""

import random

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.models import Player, Tag, WordList
from solvers.folding import fold
from tests.support import rooms
from tests.support.players import PASSWORD, account, browse_as, guest

pytestmark = pytest.mark.django_db
ALIKE = [
    ("Ольга", "ольга"),
    ("Élodie", "éLODIE"),
    ("Élodie", "e\u0301lodie"),
    ("Strauß", "STRAUSS"),
    ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
    ("Işık", "ışık"),
    ("İpek", "ipek"),
]


def signed_in_as(name, password=PASSWORD):
    client = Client()
    client.post("/account/sign-in/", {"username": name, "password": password})
    return client.get("/profile/").context["user"].get_username()


@pytest.mark.parametrize(("name", "typed"), ALIKE)
def test_another_spelling_signs_in_and_cannot_sign_up(client, name, typed):
    account(name)
    assert signed_in_as(typed) == name
    form = {"username": typed, "password1": PASSWORD, "password2": PASSWORD}
    assert "has that name already" in client.post("/account/sign-up/", form).text


def test_an_accent_makes_another_name():
    account("Élodie")
    assert signed_in_as("Elodie") == ""


def test_older_accounts_that_differ_only_in_case_both_work(client):
    upper, _ = account("Élodie"), account("élodie")
    assert [signed_in_as(name) for name in ("Élodie", "élodie")] == ["Élodie", "élodie"]
    lower = User.objects.get(username="élodie")
    lower.set_password("another")
    lower.save()
    for typed in "Élodie", "élodie", "ÉLODIE":
        assert [signed_in_as(typed, word) for word in (PASSWORD, "another", "x")] == ["Élodie", "élodie", ""]
    refused = browse_as(client, upper).post("/account/delete/", {"password": "another", "sure": "on"})
    assert "not your password" in refused.text


def test_tries_at_every_spelling_count_against_one_account(settings):
    settings.THROTTLE = True
    account("Işıl")
    for typed in ["ışıl", "IŞIL"] * 5:
        signed_in_as(typed, "wrong")
    assert signed_in_as("Işıl") == ""


@pytest.mark.parametrize("typed", ["животные", "äpfel", "ÄPFEL ЖИВОТ"])
def test_the_library_and_its_admin_find_a_title_or_tag(admin_client, typed):
    kept = WordList.objects.filter(published=True).first()
    WordList.objects.filter(pk=kept.pk).update(title="Животные леса")
    kept.tags.add(Tag.objects.create(name="Äpfel"))
    assert f"/library/lists/{kept.slug}/" in admin_client.get("/library/", {"q": typed}).text
    assert list(admin_client.get("/admin/games/wordlist/", {"q": typed}).context["cl"].result_list) == [kept]


@pytest.mark.parametrize("page", ["auth/user", "games/player", "games/room"])
def test_the_admin_finds_a_person(admin_client, page):
    account("Ольга"), rooms.open_room("Someone")
    if page == "games/room":
        rooms.open_room("Ольга")
    assert admin_client.get(f"/admin/{page}/", {"q": "оЛЬ"}).context["cl"].result_count == 1


def test_the_database_agrees_with_python_on_random_text():
    rng = random.Random(1)

    def text(longest):
        return "".join(rng.choices("sSßẞiIİıéÉe\u0301σςΣΐжЖﬁfＳǅ𐐀𐐨\u200d%_\\' ", k=rng.randint(1, longest)))

    names = {guest(name).pk: fold(name) for name in (text(4) for _ in range(300))}
    for sought in (text(2) for _ in range(150)):
        equal = Player.objects.filter(name__iexact=sought).values_list("pk", flat=True)
        holding = Player.objects.filter(name__icontains=sought).values_list("pk", flat=True)
        assert set(equal) == {pk for pk, name in names.items() if fold(sought) == name}
        assert set(holding) == {pk for pk, name in names.items() if fold(sought) in name}
