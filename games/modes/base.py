"""The site's half of a game: what it needs from the database, its form, and its picture."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from django import forms
from django.utils.safestring import SafeString

from solvers.modes.base import Json, Options


class OptionsForm(forms.Form):
    """A game's options, for the home page, the next round and the admin panel.

    It is built with a `prefix`, and with stored options as `initial`. It renders itself (`template_name`) and
    names its scripts and styles in `Media`. Every field is optional in the browser, since a page may hold
    the forms of several games.
    """

    use_required_attribute = False

    def options(self) -> Json:
        """The valid form as the mode's options. Fields left empty are left out."""
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}


@dataclass(frozen=True)
class Description:
    """What anyone may know of a round before it starts."""

    title: str
    summary: str


OptionsT_contra = TypeVar("OptionsT_contra", bound=Options, contravariant=True)


class SiteMode(Protocol[OptionsT_contra]):
    """A game inherits from this, and so has the defaults."""

    goal_noun: str = "word"
    goal_verb: str = "found"
    """How results speak of the game's goals: "words found"."""
    worksheet_route: str = ""
    """The name of the route that prints a published puzzle, given its id. Without one, its drawing prints."""

    @property
    def form(self) -> type[OptionsForm]: ...

    def material(self, options: OptionsT_contra) -> Any:
        """What the mode generates from. It is pickled for a worker process. Raises InputError."""

    def describe(self, options: OptionsT_contra, puzzle: Json) -> Description: ...

    def drawing(self, puzzle: Json, *, answers: bool) -> SafeString:
        """The puzzle as inline SVG, with or without its answers."""

    def practice(self, options: OptionsT_contra, puzzle: Json, keys: list[str]) -> Json | None:
        """Options for a round of just these missed goals, or None if the game has no such thing."""
