"""The names that a browser has claimed in groups. They are apart from its own player."""

from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Member, Player
from games.players.memberships import owns_group
from games.web.visitors import get_player, renew_session

SESSION_KEY = "memberships"
"""By group id, the digest of this browser's token."""


def claimed_members(request: HttpRequest) -> QuerySet[Member]:
    digests = request.session.get(SESSION_KEY, {}).values()
    return Member.objects.filter(devices__digest__in=list(digests)).select_related("group", "player")


def get_member(request: HttpRequest, group_id: int) -> Member | None:
    member = claimed_members(request).filter(group_id=group_id).first()
    if member:
        renew_session(request)
    return member


def remember_member(request: HttpRequest, group_id: int, digest: str) -> None:
    request.session[SESSION_KEY] = request.session.get(SESSION_KEY, {}) | {str(group_id): digest}


def forget_member(request: HttpRequest, group_id: int) -> str:
    """Returns the digest that it held, if any."""
    digests: dict[str, str] = dict(request.session.get(SESSION_KEY, {}))
    digest = digests.pop(str(group_id), "")
    request.session[SESSION_KEY] = digests
    return digest


def player_in(request: HttpRequest, group_id: int | None) -> Player | None:
    """Who the visitor is in that group: an owner, a member's player, or nobody. With no group, themselves."""
    player = get_player(request)
    if group_id is None or owns_group(player, group_id):
        return player
    member = get_member(request, group_id)
    return member.player if member else None
