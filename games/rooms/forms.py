"""What a visitor types to get into a room."""

from typing import Any

from django import forms

from games.web.forms import NameForm


class JoinForm(NameForm):
    def __init__(self, *args: Any, dealt_names: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True
        if dealt_names:
            del self.fields["name"]


class HostForm(NameForm):
    default_name = "Host"
    presents = forms.BooleanField(
        label="I only present",
        required=False,
        help_text="This screen is for the projector.",
    )
    dealt_names = forms.BooleanField(
        label="Deal out names", required=False, help_text="Such as Plucky Otter."
    )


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
