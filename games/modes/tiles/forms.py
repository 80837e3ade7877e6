"""The options of a tile race, as a form."""

from typing import Any

from django import forms

from games.modes.base import OptionsForm
from games.modes.fields import SecondsField
from solvers.modes.base import Json
from solvers.tiling.classics import CLASSICS
from solvers.tiling.generator import LEVELS

OWN = "own"
MOVES = {
    "free": ("Turn and flip", True, True),
    "turn": ("Turn only", True, False),
    "flip": ("Flip only", False, True),
    "fixed": ("Neither", False, False),
}


class PuzzleField(forms.CharField):
    """A drawing, in which leading spaces and blank lines matter."""

    def __init__(self, **kwargs: Any) -> None:
        attributes = {
            "rows": 12,
            "class": "mono",
            "spellcheck": "false",
            "wrap": "off",
            "autocapitalize": "off",
        }
        super().__init__(strip=False, widget=forms.Textarea(attributes), **kwargs)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TilesForm(OptionsForm):
    template_name = "modes/tiles/form.html"

    source = forms.ChoiceField(
        label="Puzzle",
        required=False,
        choices=[
            ("A fresh one", [(level, level.capitalize()) for level in LEVELS]),
            (
                "A classic",
                [(name, classic.title) for name, classic in CLASSICS.items() if classic.has_solution],
            ),
            ("Your own", [(OWN, "My own")]),
        ],
    )
    moves = forms.ChoiceField(
        label="Pieces may", required=False, choices=[(name, label) for name, (label, _, _) in MOVES.items()]
    )
    seconds = SecondsField(automatic="To suit the puzzle")
    coloured = forms.BooleanField(label="With dots that must match the board’s", required=False)
    puzzle = PuzzleField(
        label="Your puzzle",
        required=False,
        help_text="Draw shapes with any characters, and spaces between them. The largest shape is the board. "
        "A piece’s characters must match the board’s where it lies.",
    )

    class Media:
        css = {"all": ["css/modes/tiles-form.css"]}
        js = [forms.Script("js/modes/tiles/form.js", type="module")]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = self.initial
        allowed = stored.get("rotate", True), stored.get("reflect", True)
        self.initial = {
            **stored,
            "source": OWN if stored.get("puzzle") else stored.get("classic") or stored.get("level"),
            "moves": next(name for name, move in MOVES.items() if move[1:] == allowed),
        }

    def clean(self) -> dict[str, Any] | None:
        chosen = self.cleaned_data
        if not chosen.get("source") and chosen.get("puzzle"):
            chosen["source"] = OWN
        if chosen.get("source") == OWN and "puzzle" in chosen and not chosen["puzzle"].strip():
            self.add_error("puzzle", "Draw the board and the pieces here, or choose another puzzle.")
        return chosen

    def options(self) -> Json:
        chosen = self.cleaned_data
        _, rotate, reflect = MOVES[chosen["moves"] or "free"]
        options: Json = {"rotate": rotate, "reflect": reflect}
        if chosen["seconds"]:
            options["seconds"] = chosen["seconds"]
        if chosen["source"] == OWN:
            return options | {"puzzle": chosen["puzzle"]}
        if chosen["source"] in CLASSICS:
            return options | {"classic": chosen["source"]}
        return options | {"level": chosen["source"] or "easy", "coloured": chosen["coloured"]}
