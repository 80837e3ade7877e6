from django.db import models

TAG_LENGTH = 40


class Tag(models.Model):
    """A label by which editors and visitors find word lists and puzzles."""

    name = models.CharField(max_length=TAG_LENGTH, unique=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name
