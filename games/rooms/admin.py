"""Rooms and their rounds: a record to read, and a way to close a room."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from games.models import Presence, Room, Round, Seat, Standing
from games.models.counting import count_of
from games.rooms.services import close_room
from games.templatetags.figures import mode_title
from games.web.admin import GameFilter, ModelAdmin, ReadOnly, TabularInline, column

LIVE = Q(closed_at=None) & (Q(playing=True) | Q(online__gt=0))


class StateFilter(admin.SimpleListFilter):
    title = "state"
    parameter_name = "state"
    states = {"live": LIVE, "idle": Q(closed_at=None) & ~LIVE, "closed": Q(closed_at__isnull=False)}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state, state.capitalize()) for state in self.states]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Room]) -> QuerySet[Room]:
        return queryset.filter(self.states.get(self.value() or "", Q()))


class SeatInline(ReadOnly, TabularInline):
    model = Seat
    fields = ["number", "name", "plays", "bot", "team", "joined_at", "removed_at"]
    ordering = ["number"]


class RoundInline(ReadOnly, TabularInline):
    model = Round
    fields = ["played", "status", "seconds", "starts_at", "finished_at"]
    readonly_fields = ["played", "status"]
    ordering = ["number"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        return Round.objects.select_related("puzzle").defer("overrides", "puzzle__data", "puzzle__options")

    @admin.display(description="puzzle")
    def played(self, round_: Round) -> str:
        url = reverse("admin:games_round_change", args=[round_.pk])
        return format_html('<a href="{}">{}. {}</a>', url, round_.number, round_.puzzle.title)


class RoomAdmin(ReadOnly, ModelAdmin):
    actions = ["close"]
    change_form_template = "rooms/admin/room_change.html"
    list_display = ["code", "state", "game", "kind", "seated", "online", "round_number", "active_at"]
    list_filter = [StateFilter, GameFilter, "kind"]
    search_fields = ["code", "seats__name"]
    ordering = ["-active_at"]
    fields = ["code", "state", "game", "kind", "locked", "online", "created_at", "active_at", "closed_at"]
    inlines = [RoundInline, SeatInline]
    game = column("mode", "game", mode_title)
    seated = column("seated", "seats")
    online = column("online", "online")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        seats = Seat.objects.present().filter(room=OuterRef("pk"))
        online = seats.filter(Exists(Presence.objects.filter(seat=OuterRef("pk"), until__gt=timezone.now())))
        rooms: QuerySet[Room] = Room.objects.defer("preview").annotate(
            seated=count_of(seats),
            online=count_of(online),
            playing=Exists(Round.objects.filter(room=OuterRef("pk"), finished_at=None)),
        )
        return rooms

    def view_on_site(self, obj: Room) -> str | None:
        return None if obj.closed_at else obj.get_absolute_url()

    def state(self, room: Any) -> str:
        if room.closed_at:
            tone, text = "error", "Closed"
        elif room.playing or room.online:
            tone, text = "success", "Playing" if room.playing else "Waiting"
        else:
            tone, text = "", "Idle"
        return format_html('<span class="badge {}">{}</span>', tone, text)

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_room")

    @admin.action(description="Close: end the round and send everyone away", permissions=["close"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        still_open = list(rooms.filter(closed_at=None))
        for room in still_open:
            close_room(room_id=room.pk)
            self.log_change(request, room, "Closed.")
        count = len(still_open)
        self.message_user(request, f"Closed {count} room{pluralize(count)}.", messages.SUCCESS)


class StandingInline(ReadOnly, TabularInline):
    model = Standing
    fields = ["rank", "seat", "team", "score"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Standing]:
        return Standing.objects.select_related("seat").order_by("rank")


class RoundAdmin(ReadOnly, ModelAdmin):
    list_display = ["__str__", "room", "puzzle", "status", "starts_at", "finished_at"]
    search_fields = ["room__code", "puzzle__title"]
    ordering = ["-pk"]
    fields = ["room", "puzzle", "status", "seconds", "starts_at", "finished_at"]
    inlines = [StandingInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        heavy = ("overrides", "puzzle__data", "puzzle__options")
        return Round.objects.select_related("room", "puzzle").defer(*heavy)
