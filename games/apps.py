from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        """Plugs the features into the core, which imports none of them."""
        from games.dailies.kind import DailyKind
        from games.dailies.services import merge_attempts
        from games.matches.kind import MatchKind
        from games.models import lookups
        from games.owner.defaults import install_defaults
        from games.players.services import mergers
        from games.ratings.services import merge_ratings
        from games.rooms.kinds import KINDS, PrivateKind

        lookups.register()
        KINDS.update(private=PrivateKind(), match=MatchKind(), daily=DailyKind())
        mergers[:] = [merge_attempts, merge_ratings]
        post_migrate.connect(install_defaults, sender=self)
