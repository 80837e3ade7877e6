"""The `player` token in an API request's Authorization header."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from games.errors import BadToken
from games.models import Player
from games.players.services import identify

NO_TOKEN = "Send your `player` token in a header: Authorization: Bearer TOKEN."


def bearer_token(request: HttpRequest) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def bearer(request: HttpRequest, *, otherwise: str | None = None) -> Player:
    """The player whom the header names, or else the token `otherwise`. Raises BadToken without either."""
    if token := bearer_token(request) or otherwise:
        return identify(token=token)[0]
    raise BadToken(NO_TOKEN)


def creator(
    request: HttpRequest, *, otherwise: str | None = None, group: str | None = None
) -> tuple[Player, str]:
    """Whoever makes a thing, and their token. With no token it is a new player, who can own no `group`."""
    token = bearer_token(request) or otherwise
    if group and not token:
        raise BadToken(NO_TOKEN)
    return identify(token=token)


class PlayerToken(HttpBearer):
    """As a route's `auth`, it demands the header and puts it in the OpenAPI schema."""

    def __call__(self, request: HttpRequest) -> Player:
        return bearer(request)

    def authenticate(self, request: HttpRequest, token: str) -> Player:
        return identify(token=token)[0]
