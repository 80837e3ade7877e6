"""A challenge inside another site's page: the only page that may be framed.

A browser may keep cookies from a frame, so it reads none. The player is named by a token in the form, which
leaves a forged request nothing to borrow.
"""

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.challenges import selectors, services
from games.challenges.views import standing_context
from games.errors import BadToken, NotAllowed
from games.models import Challenge
from games.players.memberships import OUTSIDER
from games.players.services import identify, new_player
from games.rooms.views import room_page
from games.web import throttle
from games.web.forms import NameForm, ShowRefusal


@csp_replace({"frame-ancestors": None})  # type: ignore[arg-type]
@xframe_options_exempt
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, code: str) -> HttpResponse:
    challenge = selectors.challenge_by_code(code)
    if challenge.group_id:
        raise NotAllowed(OUTSIDER)
    return _page(request, challenge)


def _page(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    try:
        player, token = identify(token=request.POST.get("player"))
    except BadToken:  # They have been deleted since.
        player, token = new_player()
    action, attempt = request.POST.get("action"), selectors.attempt_of(challenge, player)
    if attempt and action == "hand-in":
        services.hand_in(attempt=attempt)
    form = NameForm(request.POST if action == "start" else None, initial={"name": player.name})
    if form.is_valid():
        with ShowRefusal(form):
            throttle.check(request, "rooms")
            seat = services.start_attempt(challenge=challenge, player=player, name=form.cleaned_data["name"])
            return room_page(request, seat.room, seat, embedded=True, player_token=token)
    context = standing_context(challenge, player) | {"form": form, "embedded": True}
    context |= {"player_token": token if player.pk else "", "first_visit": request.method != "POST"}
    return render(request, "challenges/embedded.html", context)
