from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Count, F


def move_options(apps: Any, schema_editor: Any) -> None:
    GameOptions = apps.get_model("games", "GameOptions")
    for room in apps.get_model("games", "Room").objects.exclude(preview={}).iterator(20):
        GameOptions.objects.create(room=room, mode=room.mode, preview=room.preview, options=room.options)


def name_owners(apps: Any, schema_editor: Any) -> None:
    """A room's creator has seat 1. If a stand-in has removed them, the room stays with its host."""
    hosted = apps.get_model("games", "Room").objects.exclude(host=None)
    hosted.update(owner=F("host"))
    hosted.filter(seats__number=1, seats__removed_at=None, seats__player__isnull=False).update(owner=1)


def store_results(apps: Any, schema_editor: Any) -> None:
    """What used to be worked out for each page, exactly as it was shown."""
    Standing = apps.get_model("games", "Standing")
    finished = apps.get_model("games", "Round").objects.exclude(finished_at=None)
    for round_ in finished.filter(puzzle__mode="hunt").iterator(200):
        if round_.overrides.get("scoring", "unique") == "unique":
            shared = round_.claims.values("key").annotate(sides=Count("side")).filter(sides__gt=1)
            round_.cancelled = sorted(claim["key"] for claim in shared)
            round_.save(update_fields=["cancelled"])
    moves = apps.get_model("games", "Move").objects.filter(round__in=finished, seat__removed_at__isnull=False)
    for round_id, seat_id, team in list(moves.values_list("round", "seat", "seat__team").distinct()):
        unranked = {"team": team, "score": 0}
        Standing.objects.get_or_create(round_id=round_id, seat_id=seat_id, defaults=unranked)


def check_keys(apps: Any, schema_editor: Any) -> None:
    """PostgreSQL alters no table while checks of its keys are pending."""
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0003_word_list_hidden")]

    operations = [
        migrations.CreateModel(
            name="GameOptions",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("mode", models.CharField(max_length=20)),
                ("preview", models.JSONField(help_text="What everyone may know of a fresh puzzle with these options.")),
                ("options", models.JSONField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="game_options",
                        to="games.room",
                    ),
                ),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("room", "mode"), name="one_options_per_mode")]},
        ),
        migrations.AddField(
            "room",
            "owner",
            models.PositiveIntegerField(
                blank=True, help_text="The seat whose room it is. Any other host only stands in for it.", null=True
            ),
        ),
        migrations.AddField(
            "seat", "lost_connection", models.BooleanField(default=False, help_text="Its last socket broke, and was not closed.")
        ),
        migrations.RenameField("round", "options", "overrides"),
        migrations.AlterField(
            "round", "overrides", models.JSONField(default=dict, help_text="Where its options differ from its puzzle's.")
        ),
        migrations.AddField(
            "round", "cancelled", models.JSONField(blank=True, default=list, help_text="The keys that scored for nobody.")
        ),
        migrations.AlterField(
            "standing",
            "rank",
            models.PositiveIntegerField(blank=True, help_text="None if it was removed in the round.", null=True),
        ),
        migrations.AddField("standing", "left_early", models.BooleanField(default=False)),
        migrations.AddField("standing", "too_fast", models.BooleanField(default=False)),
        migrations.AlterField(
            "puzzle", "options", models.JSONField(default=dict, help_text="The options it was generated with.")
        ),
        migrations.AlterField(
            "puzzle",
            "curated",
            models.BooleanField(default=False, help_text="An editor keeps it; others were generated for a room."),
        ),
        migrations.RunPython(move_options),
        migrations.RunPython(name_owners),
        migrations.RunPython(store_results),
        migrations.RunPython(check_keys),
        migrations.RemoveField("room", "options"),
    ]
