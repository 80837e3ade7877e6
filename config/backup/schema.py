"""The tables as they were after given migrations. Nothing here lists models, so none can be left out."""

from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from config.backup.archive import Migration
from solvers.errors import InputError

# Sessions are signed with the site's secret key, which a backup leaves out. So they travel unsigned.
SIGNED = ("sessions.session", "session_data")


def models_after(migrations: list[Migration], *, whose: str) -> dict[str, Any]:
    """By label, many-to-many tables included."""
    loader = MigrationLoader(connection)
    if unknown := sorted(set(migrations) - set(loader.graph.nodes)):
        raise InputError(
            f"{whose} comes from a later release of Gridrace: this one lacks its migration "
            f"{'.'.join(unknown[0])[:80]}. Upgrade Gridrace first."
        )
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy
    }


def fields_of(model: Any) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.local_concrete_fields if not field.generated}
