"""What is going on in a group."""

from datetime import datetime, timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest

from games.models import Challenge, ChallengeAttempt, Group, Member, Player, Presence, Room, Round, WordRecord
from games.models.counting import count_of
from games.players.memberships import owned_group
from games.progress.selectors import visible_records
from games.web.visitors import get_player
from solvers.folding import fold
from solvers.modes.base import Json

LIVE_FOR = timedelta(minutes=30)
"""With nobody in it, a room counts as live for this long after it was opened or a round ended there."""


def visitors_group(request: HttpRequest, code: str) -> Group:
    """For a page that only its owners may open."""
    return owned_group(get_player(request), code)


def roster_of(group: Group) -> list[Member]:
    return sorted(group.members.all(), key=lambda member: (fold(member.name), member.pk))


def live_room(group: Group, now: datetime) -> Room | None:
    """Not by `active_at`, which renaming or removing a member sets in every room that they were in."""
    since = now - LIVE_FOR
    played = Round.objects.alias(end=Coalesce("finished_at", "ends_at")).filter(
        room=OuterRef("pk"), end__gt=since
    )
    in_use = (
        Q(created_at__gt=since) | Exists(played) | Exists(Presence.objects.filter(seat__room=OuterRef("pk")))
    )
    return group.rooms.filter(in_use, kind=Room.Kind.GROUP, closed_at=None).order_by("-created_at").first()


def homework_of(group: Group) -> QuerySet[Challenge]:
    """The latest due first. Each has the count `finished`."""
    done = ChallengeAttempt.objects.filter(challenge=OuterRef("pk"), superseded=False, standing__isnull=False)
    homework: QuerySet[Challenge] = group.challenges.defer("options").annotate(finished=count_of(done))
    return homework.order_by(F("closes_at").desc(nulls_first=True), "-pk")


def homework_for(member: Member) -> QuerySet[Challenge]:
    """The soonest due first. Each says whether they have `begun` and `finished` it."""
    attempts = ChallengeAttempt.objects.filter(
        challenge=OuterRef("pk"), superseded=False, player__member=member
    )
    homework: QuerySet[Challenge] = member.group.challenges.defer("options").annotate(
        begun=Exists(attempts), finished=Exists(attempts.filter(standing__isnull=False))
    )
    return homework.order_by(F("closes_at").asc(nulls_last=True), "-pk")


def live_rounds_of(group: Group) -> QuerySet[Round]:
    """Those that were played to their end, the latest first."""
    rounds = Round.objects.filter(room__group=group, room__kind=Room.Kind.GROUP, started_at__isnull=False)
    heavy = ("overrides", "puzzle__options", "puzzle__data")
    return (
        rounds.exclude(finished_at=None)
        .select_related("room", "puzzle")
        .defer(*heavy)
        .order_by("-finished_at")
    )


def export_groups(owner: Player) -> list[Json]:
    return [
        {
            "code": group.code,
            "name": group.name,
            "created_at": group.created_at,
            "archived_at": group.archived_at,
        }
        | {"members": [_export_member(member, member.records.all()) for member in roster_of(group)]}
        for group in owner.owned_groups.order_by("pk")
    ]


def export_membership(player: Player, *, now: datetime) -> Json | None:
    member = Member.objects.filter(player=player).first()
    if member is None:
        return None
    return {"group": member.group.name} | _export_member(member, visible_records(member, now))


def _export_member(member: Member, records: QuerySet[WordRecord]) -> Json:
    return {
        "name": member.name,
        "records": list(records.order_by("pk").values("played_at", "practice", "words")),
    }
