from django.db import models
from django.utils import timezone


class Puzzle(models.Model):
    """A grid with its answers. Frozen once a round has played it."""

    mode = models.CharField(max_length=20)
    title = models.CharField(max_length=200)
    options = models.JSONField(default=dict, help_text="The options it was dealt with.")
    data = models.JSONField(help_text="The mode's own versioned data, answers included.")
    published = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title
