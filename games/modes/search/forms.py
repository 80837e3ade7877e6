"""The options of a word search, as a form."""

from typing import Any

from django import forms

from games import workers
from games.modes.base import OptionsForm
from games.modes.fields import SecondsField
from games.wordlists.forms import WordListFields
from solvers.modes.base import Json
from solvers.wordsearch import MAX_SIZE, MAX_WORDS, SHAPES
from solvers.wordsearch.puzzle import MAX_MESSAGE

DRAWN = "drawn"
GRID_FIELDS = ("title", "sample", "size", "difficulty", "shape", "message")


class GridFields(WordListFields):
    """A word list and how to hide it: all that a room and a worksheet have in common."""

    title = forms.CharField(required=False, max_length=100, widget=forms.TextInput({"dir": "auto"}))
    sample = forms.IntegerField(
        label="Use only this many words",
        required=False,
        min_value=1,
        max_value=MAX_WORDS,
        help_text="Drawn afresh for each grid.",
        widget=forms.NumberInput({"placeholder": "All"}),
    )
    size = forms.IntegerField(
        label="Grid size",
        required=False,
        min_value=2,
        max_value=MAX_SIZE,
        help_text="Up to 15 suits a phone.",
        widget=forms.NumberInput({"placeholder": "To fit"}),
    )
    difficulty = forms.ChoiceField(
        required=False,
        initial="medium",
        choices=[
            ("easy", "Easy: 2 ways"),
            ("medium", "Medium: 4 ways"),
            ("hard", "Hard: all 8 ways"),
        ],
    )
    shape = forms.ChoiceField(
        required=False, choices=[*((name, name.capitalize()) for name in SHAPES), (DRAWN, "Draw my own")]
    )
    drawing = forms.CharField(
        label="Your shape",
        required=False,
        strip=False,
        help_text="Type # for each cell, and a dot or a space for each gap.",
        widget=forms.Textarea({"rows": 8, "class": "mono", "spellcheck": "false", "wrap": "off"}),
    )
    message = forms.CharField(
        label="Hidden message",
        required=False,
        max_length=MAX_MESSAGE,
        help_text="Spelt by the letters that are left over.",
        widget=forms.TextInput({"dir": "auto"}),
    )

    tucked_away = ["sample", "size", "message", "language", "fold", "digraphs"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "\n" in self.initial.get("shape", ""):
            self.initial = {**self.initial, "shape": DRAWN, "drawing": self.initial["shape"]}

    def clean(self) -> dict[str, Any] | None:
        super().clean()
        chosen = self.cleaned_data
        if chosen.get("shape") == DRAWN and not chosen.get("drawing", "").strip():
            self.add_error("drawing", "Draw the shape here, or choose another.")
        count = len(self.reading.words) if self.reading else 0
        if count > MAX_WORDS and not chosen.get("sample") and "sample" not in self.errors:
            self.add_error("sample", f"A grid holds {MAX_WORDS:,} words at most. How many of the {count:,}?")
        return chosen

    @property
    def shows_more(self) -> bool:
        """Whether the tucked-away options hold an error or a choice that the host should see."""
        unusual = any(self[name].value() or self[name].errors for name in self.tucked_away)
        return unusual or self["shape"].value() not in (None, "", "square")

    def grid_options(self) -> Json:
        chosen = self.cleaned_data
        options = {name: chosen[name] for name in GRID_FIELDS if chosen.get(name)}
        if options.get("shape") == DRAWN:
            options["shape"] = chosen["drawing"]
        return self.word_options() | options


class SearchForm(GridFields, OptionsForm):
    template_name = "modes/search/form.html"
    lane = workers.puzzles
    no_pack = "Surprise me"
    tucked_away = [*GridFields.tucked_away, "title"]

    seconds = SecondsField(automatic="To suit the list")
    scoring = forms.ChoiceField(
        label="Who scores a word",
        required=False,
        choices=[("first", "First to find"), ("everyone", "Everyone")],
    )

    def options(self) -> Json:
        play = {name: value for name in ("seconds", "scoring") if (value := self.cleaned_data[name])}
        return self.grid_options() | play
