from django.db import models


class WordList(models.Model):
    """A stored list of words, which the `pack` option names by its slug."""

    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=200)

    def __str__(self) -> str:
        return self.title
