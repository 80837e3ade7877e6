from typing import Any

from django.db import migrations, models


def remember_match_names(apps: Any, schema_editor: Any) -> None:
    """From each player's latest match, without the number that told two of one name apart."""
    Seat, Player = apps.get_model("games", "Seat"), apps.get_model("games", "Player")
    seats = Seat.objects.filter(room__kind="match")
    latest = seats.exclude(player=None).values("player").annotate(last=models.Max("pk")).values("last")
    for seat in seats.filter(pk__in=latest).select_related("player__user").iterator():
        user = seat.player.user
        if user and seat.joined_at < (user.last_login or user.date_joined):
            continue  # It may be a nickname that came with a guest's rounds.
        name, _, number = seat.name.rpartition(" ")
        others = seats.filter(room=seat.room_id, number__lt=seat.number).values_list("name", flat=True)
        numbered = number.isdecimal() and name.casefold() in map(str.casefold, others)
        Player.objects.filter(pk=seat.player_id).update(match_name=(name if numbered else seat.name)[:40])


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='attempt',
            name='second_go',
            field=models.BooleanField(default=False, help_text='Its browser had been shown the puzzle before, so it is not ranked.'),
        ),
        migrations.AddField(
            model_name='player',
            name='match_name',
            field=models.CharField(blank=True, help_text='The name last chosen for a quick match.', max_length=40),
        ),
        migrations.RunPython(remember_match_names, migrations.RunPython.noop),
    ]
