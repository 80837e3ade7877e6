"""The name under which a quick match is played."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.utils import timezone

from games.matches.services import find_match
from games.models import Player
from tests.support.players import PASSWORD, account, browse_as, guest

pytestmark = pytest.mark.django_db


def public_names(*players):
    return [Player.objects.get(pk=player.pk).public_name for player in players]


def test_the_number_that_tells_two_apart_is_not_kept():
    sams = guest(), guest()
    assert [find_match(player=sam, name="Sam", mode="search").name for sam in sams] == ["Sam", "Sam 2"]
    assert public_names(*sams) == ["Sam", "Sam"]


def test_signing_in_leaves_the_guests_nickname_behind(client):
    olga, visitor = account("Olga"), guest()
    find_match(player=visitor, name="Speedy", mode="search")
    browse_as(client, visitor).post("/account/sign-in/", {"username": "Olga", "password": PASSWORD})
    assert (olga.seats.get().name, public_names(olga)) == ("Speedy", ["Olga"])


def test_an_upgrade_finds_each_players_name_in_their_latest_match():
    players = guest(), guest(), guest(), account("Olga"), account("Ann"), guest("Full Name")
    find_match(player=players[0], name="Earlier", mode="hunt")
    for player, name in zip(players, ["Sam", "SAM", "Agent 7", "Old nickname", "Chosen"], strict=False):
        find_match(player=player, name=name, mode="search")
    User.objects.filter(username="Olga").update(last_login=timezone.now())
    Player.objects.update(match_name="")
    import_module("games.migrations.0002_match_names_and_second_goes").remember_match_names(apps, None)
    assert public_names(*players) == ["Sam", "SAM", "Agent 7", "Olga", "Chosen", ""]
