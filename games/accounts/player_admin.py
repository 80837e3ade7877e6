"""Players. Deleting one leaves their seats, so that other people's results stay whole."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest

from games.admin.accounts import ErasingPlayerAdmin, RatingInline
from games.models import Player, Standing


@admin.register(Player)
class PlayerAdmin(ErasingPlayerAdmin):
    inlines = [RatingInline]
    list_display = ["__str__", "user", "rounds", "created_at", "seen_at"]
    list_filter = [("user", admin.EmptyFieldListFilter), "seen_at"]
    search_fields = ["name", "user__username", "ratings__name"]
    ordering = ["-seen_at"]
    fields = ["name", "user", "rounds", "created_at", "seen_at"]
    readonly_fields = ["user", "rounds", "created_at", "seen_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        standings = Standing.objects.filter(seat__player=OuterRef("pk")).values("seat__player")
        played = Coalesce(Subquery(standings.annotate(count=Count("pk")).values("count")), 0)
        players: QuerySet[Player] = Player.objects.select_related("user").annotate(played=played)
        return players

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(ordering="played", description="rounds played")
    def rounds(self, player: Any) -> int:
        return int(player.played)
