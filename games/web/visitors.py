"""Who is looking at a page, and the address at which others can reach it."""

import ipaddress
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone

from games.models import Player
from games.players.services import merge_players, new_player, player_of

SESSION_KEY = "player"


def get_guest(request: HttpRequest) -> Player | None:
    """By the token's digest: a deleted player's id can go to someone else after a restore."""
    digest = request.session.get(SESSION_KEY)
    return Player.objects.filter(token_digest=digest, user=None).first() if digest else None


def forget_guest(request: HttpRequest) -> None:
    request.session.pop(SESSION_KEY, None)


def get_player(request: HttpRequest) -> Player | None:
    """Whoever has signed in, here or in the admin panel, takes over what this browser played as a guest."""
    player = guest = get_guest(request)
    if request.user.is_authenticated:
        player = player_of(user=request.user)
        if guest:
            merge_players(guest=guest, into=player)
        forget_guest(request)
    if player:
        renew_session(request)
    return player


def renew_session(request: HttpRequest) -> None:
    """A session expires a year after it last changed, and a guest's history is lost with it."""
    month = f"{timezone.now():%Y-%m}"
    if request.session.get("renewed") != month:
        request.session["renewed"] = month


def get_or_create_player(request: HttpRequest) -> Player:
    """The visitor's player, made and remembered now if they have none."""
    player = get_player(request)
    if player is None:
        player, _ = new_player()
        player.save()
        request.session[SESSION_KEY] = player.token_digest
        renew_session(request)
    return player


def initial_name(request: HttpRequest) -> dict[str, str]:
    """Initial data for a form, so that a visitor types their name only once."""
    player = get_player(request)
    return {"name": player.name if player else ""}


def public_name(request: HttpRequest) -> str:
    """The name under which the visitor would play a quick match. Empty if they would be dealt one."""
    player = get_player(request)
    return player.public_name if player else ""


@dataclass(frozen=True)
class SharedAddress:
    url: str
    reaches_others: bool
    """False when the site listens on this machine alone."""
    other_addresses: tuple[str, ...] = ()
    """This machine's, when the link's address was a guess. `?address=` chooses one."""


def shared_address(request: HttpRequest, path: str) -> SharedAddress:
    """A link for other devices, even if the visitor has opened the site as `localhost`."""
    if settings.PUBLIC_URL:
        return SharedAddress(settings.PUBLIC_URL + path, True)
    host, port = split_domain_port(request.get_host())
    if not is_loopback(host) and host != "0.0.0.0":
        return SharedAddress(request.build_absolute_uri(path), True)
    if settings.NETWORK_ADDRESSES and not is_loopback(settings.LISTEN_HOST):
        chosen = _chosen_address(request)
        others = tuple(address for address in settings.NETWORK_ADDRESSES if address != chosen)
        return SharedAddress(f"http://{chosen}:{port or 80}{path}", True, others)
    return SharedAddress(request.build_absolute_uri(path), False)


def _chosen_address(request: HttpRequest) -> str:
    """The choice is remembered, for the QR code and for later rooms, while this machine has that address."""
    addresses: list[str] = settings.NETWORK_ADDRESSES
    if request.GET.get("address") in addresses:
        request.session["address"] = request.GET["address"]
    chosen: str = request.session.get("address", "")
    return chosen if chosen in addresses else addresses[0]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
