from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.wordlists.forms import WordListFields
from games.wordlists.saved import MAX_LIST_TITLE


class ListForm(WordListFields):
    title = forms.CharField(
        label=_("Title"), required=False, max_length=MAX_LIST_TITLE, widget=forms.TextInput({"dir": "auto"})
    )
    pack = None  # type: ignore[assignment]

    def clean(self) -> dict[str, Any] | None:
        chosen = super().clean()
        if self.reading is None and not self.errors:
            self.add_error("words", _("Paste some words, or upload a file."))
        return chosen
