"""Rounds played faster than a person can."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.models import FastRound
from games.ratings.fair_play import count_as_fair
from games.templatetags.figures import mode_title
from games.web.admin import ModelAdmin, ReadOnly


class FastRoundAdmin(ReadOnly, ModelAdmin):
    list_display = ["created_at", "player", "game", "room", "score", "reason"]
    list_display_links = None
    fields = ["created_at", "reason"]
    list_select_related = ["standing__seat__room", "standing__round__puzzle"]
    ordering = ["-created_at"]
    actions = ["vouch"]

    def player(self, fast: FastRound) -> str:
        seat = fast.standing.seat
        if seat.player_id is None:
            return seat.name
        url = reverse("admin:games_player_change", args=[seat.player_id])
        return format_html('<a href="{}">{}</a>', url, seat.name)

    def game(self, fast: FastRound) -> str:
        return mode_title(fast.standing.round.puzzle.mode)

    def room(self, fast: FastRound) -> str:
        room = fast.standing.seat.room
        return f"{room.get_kind_display()} {room.code}"

    def score(self, fast: FastRound) -> int:
        return fast.standing.score

    def has_vouch_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_fastround")

    @admin.action(description="Count as fair: the result joins its ranking", permissions=["vouch"])
    def vouch(self, request: HttpRequest, queryset: QuerySet[FastRound]) -> None:
        for fast in queryset:
            count_as_fair(fast)
        self.message_user(request, "Counted as fair. Ratings that have already moved stay as they are.")
