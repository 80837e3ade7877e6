from django.db import models
from django.utils import timezone

from games.models.codes import LONG_CODE_LENGTH, new_code
from games.models.players import Player
from solvers.wordsearch.puzzle import MAX_TITLE


class SavedList(models.Model):
    """A player's own word list. A round copies its words, so editing it changes no result."""

    code = models.CharField(max_length=LONG_CODE_LENGTH, unique=True, default=new_code)
    owner = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="lists")
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    opening = models.CharField(
        max_length=MAX_TITLE, help_text="Its first words, to show for want of a title."
    )
    options = models.JSONField(help_text="Its words, and how to hide them, as a game's options.")
    word_count = models.PositiveIntegerField()
    digest = models.CharField(max_length=64, help_text="Of its words, so that pasting it again adds no copy.")
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or self.opening

    def get_absolute_url(self) -> str:
        return f"/lists/{self.code}/"
