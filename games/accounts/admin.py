"""Accounts, and deleting a person as their own "Delete my data" does."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.base import ModelAdmin, ReadOnly, TabularInline
from games.models import Player
from games.models.ratings import Rating
from games.services.erasure import erase_player


class RatingInline(ReadOnly, TabularInline):
    model = Rating
    fields = ["mode", "name", "value", "rounds", "wins"]


class ErasingPlayerAdmin(ModelAdmin):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would miss the name in each room."""
        doomed = [f"{player}, with their account, ratings, dailies and name in every room" for player in objs]
        return doomed, {"players": len(doomed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        erase_player(player=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            erase_player(player=player)


admin.site.unregister(User)


@admin.register(User)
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
