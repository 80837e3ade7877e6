"""The site's half of the word hunt."""

from typing import Any

from django import forms
from django.utils.safestring import SafeString

from games.modes.base import Description, OptionsForm, SiteMode
from games.modes.fields import SecondsField
from games.modes.hunt.dictionaries import dictionary_titles, dictionary_value
from games.modes.hunt.drawing import draw_board
from solvers.dictionary import Dictionary
from solvers.modes.base import Json
from solvers.modes.hunt import MODE, HuntOptions, read_puzzle

MINUTES = (1, 2, 3, 5, 10, 15)
SCORING = {
    "unique": "Shared words cancel",
    "first": "First finder scores",
    "everyone": "Every find scores",
}


class HuntForm(OptionsForm):
    template_name = "modes/hunt/form.html"

    size = forms.TypedChoiceField(
        label="Board", required=False, coerce=int, choices=[(n, f"{n}×{n}") for n in (4, 5, 6)]
    )
    diagonals = forms.TypedChoiceField(
        label="Steps",
        required=False,
        coerce=lambda chosen: chosen == "True",
        choices=[(True, "Diagonals too"), (False, "No diagonals")],
    )
    seconds = SecondsField(minutes=MINUTES, initial=HuntOptions().seconds)
    scoring = forms.ChoiceField(required=False, choices=list(SCORING.items()))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if len(titles := dictionary_titles()) > 1:
            self.fields["dictionary"] = forms.ChoiceField(required=False, choices=list(titles.items()))


class HuntSiteMode(SiteMode[HuntOptions]):
    form = HuntForm
    icon = "img/modes/hunt.svg"

    def material(self, options: HuntOptions) -> Dictionary:
        return dictionary_value(options.dictionary)

    def describe(self, options: HuntOptions, puzzle: Json) -> Description:
        hunt = read_puzzle(puzzle)
        size = len(hunt.grid)
        language = dictionary_titles().get(options.dictionary) if options.dictionary else None
        steps = "with" if hunt.diagonals else "no"
        return Description(
            f"{MODE.title}: {language}" if language else MODE.title,
            f"{size}×{size}, {steps} diagonals; {SCORING[options.scoring].lower()}",
        )

    def drawing(self, puzzle: Json, *, answers: bool) -> SafeString:
        """With its answers, the board shows the best everyday word; all of them at once would be a tangle."""
        rules = MODE.rules(puzzle, HuntOptions())
        grid = rules.shown()["grid"]
        label = f"A {len(grid)} by {len(grid)} word hunt"
        if answers and (words := rules.answers()):
            best = words[0]
            caption = f"{best['word']} and {len(words) - 1:,} more"
            return draw_board(grid, best["path"], label=f"{label}, with {caption}", caption=caption)
        return draw_board(grid, [], label=label)


SITE_MODE = HuntSiteMode()
