from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone

from games.models.tags import Tag

LANGUAGE_PATTERN = r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\Z"
language_code = RegexValidator(LANGUAGE_PATTERN, "Give a language code, such as en, de or pt-BR.")


class WordList(models.Model):
    """A stored list of words, which the `pack` option names by its slug."""

    slug = models.SlugField(unique=True, help_text="Its name in addresses and in the API's “pack” option.")
    title = models.CharField(max_length=200)
    language = models.CharField(max_length=12, blank=True, validators=[language_code])
    words = models.JSONField(default=list, help_text="Each word's text.")
    clues = models.JSONField(default=list, blank=True, help_text="Empty, or a clue for each word.")
    hidden = models.JSONField(
        default=list, blank=True, help_text="Empty, or for each word what the grid hides, if not all of it."
    )
    word_count = models.PositiveIntegerField(default=0, help_text="So that indexes need not load the words.")
    tags = models.ManyToManyField(Tag, blank=True, related_name="word_lists")
    published = models.BooleanField(default=False, help_text="Hosts can pick it, and the library shows it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["title", "pk"]

    def __str__(self) -> str:
        return self.title


class InstalledDefault(models.Model):
    """Something built in has been set up once, and from then on is the owner's to edit or delete."""

    name = models.CharField(max_length=80, primary_key=True)

    def __str__(self) -> str:
        return self.name
