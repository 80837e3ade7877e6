from django.http import HttpRequest
from ninja import Router, Status

from games import throttle
from games.api.rooms import NewSeat, Seated, seated
from games.services.matches import find_match
from games.services.players import identify

router = Router(tags=["Rooms"])


class NewMatch(NewSeat):
    mode: str = "search"


@router.post("/matches", response={201: Seated}, summary="Find a quick match, which starts by itself")
def post_match(request: HttpRequest, body: NewMatch) -> Status[Seated]:
    throttle.check(request, "rooms")
    player, player_token = identify(token=body.player)
    return seated(find_match(player=player, name=body.name, mode=body.mode), player_token)
