"""A room's pages: the way in, the room itself, its QR code and the choice of the next round."""

import functools
import io
import json
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.errors import Conflict, NotAllowed
from games.models import NAME_LENGTH, Room, Seat
from games.modes import get_site_mode, printing_modes
from games.modes.picker import GamePicker
from games.rooms import commands
from games.rooms.forms import JoinForm
from games.rooms.kinds import kind_of
from games.rooms.seats import issue_token, join_room
from games.rooms.selectors import list_is_secret, options_by_mode, room_and_seat, room_by_code
from games.web import throttle
from games.web.forms import ShowRefusal
from games.web.visitors import get_or_create_player, initial_name, shared_address
from solvers.modes import all_modes


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def enter(request: HttpRequest, code: str) -> HttpResponse:
    room, seat = room_and_seat(request, code)
    if seat is None and kind_of(room).invites:
        return _join(request, room)
    return redirect(room) if request.method == "POST" else _room_page(request, room, seat)


@never_cache
@require_safe
def watch(request: HttpRequest, code: str) -> HttpResponse:
    return _room_page(request, room_by_code(code), None)


def _join(request: HttpRequest, room: Room) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = JoinForm(data, initial=initial_name(request), dealt_names=room.dealt_names)
    if form.is_valid():
        with ShowRefusal(form):
            join_room(room=room, player=get_or_create_player(request), name=form.cleaned_data.get("name", ""))
            return redirect(room)
    return render(request, "rooms/join.html", {"room": room, "form": form})


def _room_page(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    kind = kind_of(room)
    if seat is None:
        kind.check_watch(room)
    shared = shared_address(request, room.get_absolute_url())
    context = {
        "room": room,
        "seat": seat,
        "token": issue_token(seat=seat) if seat else None,
        "kind": kind,
        "withheld": kind.withholds_answers(room, timezone.now()),
        "may_host": kind.hosted and seat is not None,
        "shared": shared,
        "site_address": urlsplit(shared.url).netloc,
        "name_length": NAME_LENGTH,
        "class_options": _class_options(room) if seat and seat.number == room.host else "",
        "printing_modes": printing_modes(),
    }
    return render(request, "rooms/room.html", context | kind.page_context(room))


def _class_options(room: Room) -> str:
    """As JSON, the options that would suit a class better than the room's own, if there are any."""
    wanted = get_site_mode(room.mode).form.for_a_class()
    return "" if wanted.items() <= room.options.items() else json.dumps(wanted)


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    link = shared_address(request, room_by_code(code).get_absolute_url()).url
    return HttpResponse(_draw_qr_code(link), content_type="image/svg+xml")


@functools.lru_cache(maxsize=256)  # A whole class asks for the same one.
def _draw_qr_code(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", dark="#17133a", light="#ffffff", omitsize=True)
    return image.getvalue()


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def next_round(request: HttpRequest, code: str) -> HttpResponse:
    room, seat = room_and_seat(request, code)
    if seat is None or seat.number != room.host:
        raise NotAllowed("Only the room’s host can choose the next round.")
    if list_is_secret(room, seat):
        raise Conflict("A round is under way. Choose the next one when it is over.")
    # A host who only presents has a class, also for a game that the room has not played yet.
    presets = {} if seat.plays else {name: get_site_mode(name).form.for_a_class() for name in all_modes()}
    picker = GamePicker(request, mode=room.mode, options=presets | options_by_mode(room))
    game = picker.chosen
    if game.form.is_valid():
        with ShowRefusal(game.form):
            throttle.check(request, "rooms")
            commands.configure(host=seat, mode=game.mode.name, options=game.form.options(), replace=True)
            return redirect(room)
    context = {"room": room, "picker": picker, "token": issue_token(seat=seat)}
    return render(request, "rooms/next.html", context)
