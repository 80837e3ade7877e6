"""What a new site starts with. Each thing is set up once, so an owner's edits and deletions last."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db import transaction

from games.wordlists.built_in import built_in_lists

EDITORS = "Puzzle editors"
EDITED_MODELS = ("puzzle", "wordlist", "tag", "daily")


def install_defaults(app_config: AppConfig, *, using: str, apps: Apps = current_apps, **_: Any) -> None:
    """Runs after `migrate`, with the models as migrated, and after `flush`, which passes none."""
    try:
        installed = apps.get_model("games", "InstalledDefault").objects.using(using)
        apps.get_model("auth", "Group")
    except LookupError:
        return

    def is_new(name: str) -> bool:
        return bool(installed.get_or_create(name=name)[1])

    with transaction.atomic(using):
        lists, tags = (apps.get_model("games", name).objects.using(using) for name in ("WordList", "Tag"))
        for pack in built_in_lists():
            if is_new(f"list:{pack.slug}") and not lists.filter(slug=pack.slug).exists():
                word_list = lists.create(
                    slug=pack.slug,
                    title=pack.title,
                    language=pack.language,
                    words=pack.words,
                    word_count=len(pack.words),
                    published=True,
                )
                word_list.tags.set(tags.get_or_create(name=name)[0] for name in pack.tags)
        if is_new("group:editors"):
            _install_editors(app_config, apps, using)


def _install_editors(app_config: AppConfig, apps: Apps, using: str) -> None:
    # Django's own hook for this may not have run yet.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    group, created = apps.get_model("auth", "Group").objects.using(using).get_or_create(name=EDITORS)
    if created:
        group.permissions.set(
            permissions.filter(content_type__app_label="games", content_type__model__in=EDITED_MODELS)
        )
