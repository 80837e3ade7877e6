import re
from typing import Any

from django.db import migrations, models

# In pasted text, commas and dashes mostly part entries or columns.
IN_TEXT, IN_ENTRIES = re.compile(r"[(\[/（]"), re.compile(r"[(\[/（,;]| - ")


def hide_whole(rows: Any) -> None:
    """Options from before headwords hid each entry whole, and their next grid must hide the same."""
    for pk, options in rows.filter(mode="search").values_list("pk", "options").iterator(20):
        words = options.get("words") or ""
        if IN_TEXT.search(words) if isinstance(words, str) else any(map(IN_ENTRIES.search, words)):
            rows.filter(pk=pk).update(options=options | {"whole": True})


def keep_meanings(apps: Any, schema_editor: Any) -> None:
    hide_whole(apps.get_model("games", "Room").objects.all())
    hide_whole(apps.get_model("games", "Puzzle").objects.filter(curated=True))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_match_names_and_second_goes")]

    operations = [
        migrations.AddField(
            "wordlist",
            "hidden",
            models.JSONField(
                blank=True,
                default=list,
                help_text="Empty, or for each word what the grid hides, if not all of it.",
            ),
        ),
        migrations.RunPython(keep_meanings),
    ]
