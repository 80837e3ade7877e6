"""How long a round lasts, as a field of any game's form."""

from collections.abc import Iterable
from typing import Any

from django import forms

from games.web.forms import OpenSelect

MINUTES = (1, 2, 3, 5, 10, 15, 20, 30, 45, 60)


class SecondsField(forms.IntegerField):
    """A menu of whole minutes. `automatic` names a first choice that leaves the time to the game."""

    def __init__(self, *, automatic: str = "", minutes: Iterable[int] = MINUTES, **kwargs: Any) -> None:
        choices = [("", automatic)] if automatic else []
        choices += [(str(60 * n), f"{n} minute{'s' * (n > 1)}") for n in minutes]
        super().__init__(
            label="Time",
            required=False,
            min_value=5,
            max_value=3600,
            widget=OpenSelect(choices=choices),
            **kwargs,
        )
