"""What a visitor types to get into a room."""

from typing import Any

from django import forms
from django.http import HttpRequest

from games.models.players import NAME_LENGTH
from games.players.names import clean_name
from games.web.translation import translate
from games.web.visitors import get_player
from solvers.errors import InputError


def initial_name(request: HttpRequest) -> dict[str, str]:
    """Initial data for a form, so that a visitor types their name only once."""
    player = get_player(request)
    return {"name": player.name if player else ""}


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        required=False,
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
    )

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"] or self.default_name())
        except InputError as error:
            raise forms.ValidationError(translate(error)) from None

    def default_name(self) -> str:
        return ""


class JoinForm(NameForm):
    def __init__(self, *args: Any, dealt_names: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True
        if dealt_names:
            del self.fields["name"]


class HostForm(NameForm):
    presents = forms.BooleanField(
        label="I only present",
        required=False,
        help_text="This screen is for the projector.",
    )
    dealt_names = forms.BooleanField(
        label="Deal out names", required=False, help_text="Such as Plucky Otter."
    )

    def default_name(self) -> str:
        return "Host"


class CodeForm(forms.Form):
    code = forms.CharField(
        label="The code on your host’s screen",
        max_length=200,
        error_messages={"required": "Type the room’s code."},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        """A pasted link will do too."""
        typed: str = self.cleaned_data["code"]
        return typed.rpartition("/r/")[2].partition("/")[0]
