"""Fields that several features' forms share."""

from django import forms

from games.models.players import NAME_LENGTH
from games.players.names import clean_name
from games.web.translation import translate
from solvers.errors import InputError


class NameForm(forms.Form):
    default_name = ""
    name = forms.CharField(
        label="Your name",
        required=False,
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
    )

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"] or self.default_name)
        except InputError as error:
            raise forms.ValidationError(translate(error)) from None


class OpenSelect(forms.Select):
    """A menu that also shows a value it does not list, such as one that was set through the API."""

    def optgroups(self, name, value, attrs=None):  # type: ignore[no-untyped-def]
        listed = {str(key) for key, _ in self.choices}
        self.choices = [*self.choices, *((it, it) for it in value if it not in listed)]
        return super().optgroups(name, value, attrs)
