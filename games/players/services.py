"""Who someone is, from one room to the next."""

from games.errors import BadToken
from games.models import Player
from games.players import tokens


def new_player() -> tuple[Player, str]:
    """An unsaved guest and their secret token. Taking a seat saves them, so a refusal leaves no row."""
    token = tokens.new_token()
    return Player(token_digest=tokens.digest(token)), token


def identify(*, token: str | None) -> tuple[Player, str]:
    """The player whom the token names, or a new one if there is no token."""
    if not token:
        return new_player()
    player = Player.objects.filter(token_digest=tokens.digest(token)).first()
    if player is None:
        raise BadToken("player: This site does not know that token. Leave it out to get a new one.")
    return player, token
