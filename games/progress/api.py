from django.http import HttpRequest
from ninja import Field, Router, Schema

from games.players.memberships import owned_group
from games.progress.selectors import progress_of
from games.web.bearer import PlayerToken, bearer

router = Router(tags=["Groups"])


class WordTally(Schema):
    met: int
    found: int


class MemberProgress(Schema):
    id: int
    name: str
    words: dict[str, WordTally]
    mean_ms: dict[str, int] = Field(description="By word, how far into a round they found it, on average.")


class GroupProgress(Schema):
    members: list[MemberProgress]


@router.get(
    "/groups/{code}/progress", response=GroupProgress, auth=PlayerToken(), summary="Each member's words"
)
def get_progress(request: HttpRequest, code: str) -> dict[str, object]:
    members = progress_of(owned_group(bearer(request), code)).members
    return {
        "members": [
            {"id": member.pk, "name": member.name, "words": words}
            | {"mean_ms": {word: tally.mean_ms for word, tally in words.items() if tally.found}}
            for member, words in sorted(members.items(), key=lambda row: row[0].pk)
        ]
    }
