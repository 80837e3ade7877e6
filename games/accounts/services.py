"""Accounts, and how one takes over a guest's history."""

import unicodedata

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from games.errors import Conflict
from games.models import Player, Room, Round
from games.models.players import NAME_LENGTH
from games.players import tokens
from games.players.names import clean_name
from games.ratings.services import lock_players, merge_ratings
from games.rooms.services import close_room

NAME_TAKEN = "Someone has that name already. Choose another, or sign in if it is yours."


def free_name(typed: str) -> str:
    """The name as a new account would have it."""
    name = clean_name(unicodedata.normalize("NFKC", typed))
    if User.objects.filter(username__iexact=name).exists():
        raise Conflict(NAME_TAKEN)
    return name


def create_account(*, name: str, password: str) -> User:
    user = User(username=free_name(name))
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Conflict(NAME_TAKEN) from None
    return user


def player_of(*, user: User) -> Player:
    defaults = {"name": user.username[:NAME_LENGTH], "token_digest": tokens.digest(tokens.new_token())}
    return Player.objects.get_or_create(user=user, defaults=defaults)[0]


def take_over(*, guest: Player, into: Player) -> None:
    """Moves the guest's seats, ratings and dailies. Of two goes at one daily, the account's stands."""
    second_goes = guest.attempts.filter(daily__in=into.attempts.values("daily"))
    for room_id in second_goes.filter(finished_at=None).exclude(room=None).values_list("room", flat=True):
        close_room(room_id=room_id)
    with transaction.atomic():
        _lock_rooms_in_play(guest)
        if lock_players([guest.pk, into.pk]) != {guest.pk, into.pk}:
            return  # Another tab has done it.
        second_goes.delete()
        guest.attempts.update(player=into)
        guest.seats.update(player=into)
        merge_ratings(guest=guest, into=into)
        guest.delete()


def _lock_rooms_in_play(player: Player) -> None:
    """A round that ends meanwhile then rates either the guest or the account, and never misses both."""
    in_play = Round.objects.filter(room__seats__player=player, finished_at=None).values("room")
    list(Room.objects.select_for_update(no_key=True).filter(pk__in=in_play).order_by("pk").values("pk"))
