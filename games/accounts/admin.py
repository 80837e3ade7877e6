"""Players and accounts. Deleting one does what their own "Delete my data" does."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.accounts.erasure import erase_player
from games.models import Player, Rating, Standing
from games.models.counting import count_of
from games.web.admin import ModelAdmin, ReadOnly, TabularInline, column


class RatingInline(ReadOnly, TabularInline):
    model = Rating
    fields = ["mode", "name", "value", "rounds", "wins"]


class PlayerAdmin(ModelAdmin):
    inlines = [RatingInline]
    list_display = ["__str__", "user", "rounds", "created_at", "seen_at"]
    list_filter = [("user", admin.EmptyFieldListFilter), "seen_at"]
    search_fields = ["name", "user__username", "ratings__name"]
    ordering = ["-seen_at"]
    fields = ["name", "user", "rounds", "created_at", "seen_at"]
    readonly_fields = ["user", "rounds", "created_at", "seen_at"]
    rounds = column("played", "rounds played")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        played = count_of(Standing.objects.filter(seat__player=OuterRef("pk")))
        players: QuerySet[Player] = Player.objects.select_related("user").annotate(played=played)
        return players

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would miss the name in each room."""
        lost = _(
            "%(player)s, with their account, ratings, dailies and name in every room, their lists and "
            "challenges, and each group that has no other owner, with its members’ records"
        )
        doomed = [lost % {"player": player} for player in objs]
        return doomed, {"players": len(doomed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        erase_player(player=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            erase_player(player=player)


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        """A player's name may have spaces, which Django's own form would refuse to save again."""
        return ("username",) if obj else ()

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        self.delete_queryset(request, User.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for player in Player.objects.filter(user__in=queryset):
            erase_player(player=player)
        queryset.delete()
