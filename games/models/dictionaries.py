from django.db import models
from django.utils import timezone

from games.models.wordlists import language_code
from solvers.lexicon import MAX_WORD_LENGTH


class Dictionary(models.Model):
    """Words for hunts, besides the built-in English. The `dictionary` option names one by its slug."""

    title = models.CharField(max_length=100, help_text="What hosts see, such as Deutsch.")
    slug = models.SlugField(unique=True, help_text="Its name in the API's “dictionary” option.")
    language = models.CharField(
        max_length=12, validators=[language_code], help_text="A code, such as de or pt-BR."
    )
    words = models.TextField(help_text="In upper case, one a line.")
    everyday = models.TextField(blank=True, help_text="In upper case, one a line, commonest first.")
    word_count = models.PositiveIntegerField("words", default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["title", "pk"]
        verbose_name = "hunt dictionary"
        verbose_name_plural = "hunt dictionaries"

    def __str__(self) -> str:
        return self.title


class WordRuling(models.Model):
    """The owner allows a word that a dictionary lacks, or bans one that it has."""

    class Verdict(models.TextChoices):
        ALLOW = "allow"
        BAN = "ban"

    dictionary = models.ForeignKey(
        Dictionary, null=True, blank=True, on_delete=models.CASCADE, related_name="rulings"
    )
    """Null for the built-in English."""
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    verdict = models.CharField(max_length=5, choices=Verdict.choices, default=Verdict.BAN)

    class Meta:
        ordering = ["word", "pk"]
        verbose_name = "allowed or banned word"
        verbose_name_plural = "allowed and banned words"
        constraints = [
            models.UniqueConstraint(fields=["dictionary", "word"], name="one_ruling_a_word"),
            models.UniqueConstraint(
                fields=["word"], condition=models.Q(dictionary=None), name="one_ruling_an_english_word"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_verdict_display()} {self.word}"
