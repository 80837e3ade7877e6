from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.wordlists import language_code
from solvers.lexicon import MAX_WORD_LENGTH


class Dictionary(models.Model):
    """Words for hunts, besides the built-in ones. The `dictionary` option names one by its slug."""

    title = models.CharField(max_length=100, help_text="What hosts see, such as Deutsch.")
    slug = models.SlugField(unique=True, help_text="Its name in the API's “dictionary” option.")
    language = models.CharField(
        max_length=12, validators=[language_code], help_text="A code, such as de or pt-BR."
    )
    words = models.TextField(help_text="In upper case, one a line.")
    everyday = models.TextField(blank=True, help_text="In upper case, one a line, commonest first.")
    fold = models.BooleanField(
        _("plain letters"),
        default=False,
        help_text=_("Boards ignore accents, by the language’s custom. Results still show the true spelling."),
    )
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
    """Null for a built-in one."""
    language = models.CharField(max_length=12, blank=True, default="")
    """Which built-in dictionary; empty for English, and for an uploaded one."""
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    verdict = models.CharField(max_length=5, choices=Verdict.choices, default=Verdict.BAN)

    class Meta:
        ordering = ["word", "pk"]
        verbose_name = "allowed or banned word"
        verbose_name_plural = "allowed and banned words"
        constraints = [
            models.UniqueConstraint(fields=["dictionary", "word"], name="one_ruling_a_word"),
            models.UniqueConstraint(
                fields=["language", "word"],
                condition=models.Q(dictionary=None),
                name="one_ruling_a_built_in_word",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_verdict_display()} {self.word}"


def validate_word_address(address: str) -> None:
    if "{word}" not in address:
        raise ValidationError(_("Put {word} where the word belongs in the address."))
    URLValidator(schemes=["http", "https"])(address.replace("{language}", "en"))


class DictionarySite(models.Model):
    """Where a word in a hunt's results links to. There is one row, or none while the default stands."""

    address = models.CharField(
        max_length=300,
        blank=True,
        default="https://en.wiktionary.org/w/index.php?search={word}",
        validators=[validate_word_address],
        help_text=_(
            "A word in a hunt’s results links here. {word} stands for the word, and {language} for its "
            "language’s code. Leave it empty for no links."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("dictionary site")

    def __str__(self) -> str:
        return self.address or str(_("No links"))
