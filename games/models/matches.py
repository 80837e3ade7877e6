from django.db import models


class MatchQueue(models.Model):
    """A row to lock while seating someone in a game's quick matches, so that processes take turns."""

    mode = models.CharField(max_length=20, unique=True)

    def __str__(self) -> str:
        return self.mode
