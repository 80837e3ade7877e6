"""Text for people from code that does not know their language: solvers, worker processes and the writer.

A message is translated where it leaves the site, by `games.web.translation.translate`.
"""

import gettext
from collections.abc import Callable
from typing import Any

ENGLISH = gettext.NullTranslations()


class Message:
    """A whole sentence with `%(name)s` parameters. It can be pickled, and its `str()` is English."""

    def __init__(self, id: str, /, **params: object) -> None:
        self.id, self.params = id, params

    def __str__(self) -> str:
        return self.format(ENGLISH, "{:,}".format)

    def format(self, catalogue: Any, format_number: Callable[[int], str]) -> str:
        """`catalogue` has `gettext` and `ngettext`. A parameter may itself be a message."""

        def text(value: object) -> object:
            if isinstance(value, Message):
                return value.format(catalogue, format_number)
            return format_number(value) if type(value) is int else value

        return self._template(catalogue) % {name: text(value) for name, value in self.params.items()}

    def _template(self, catalogue: Any) -> str:
        return str(catalogue.gettext(self.id))


class PluralMessage(Message):
    """A sentence whose form depends on its `count`."""

    def __init__(self, id: str, plural: str, /, *, count: int, **params: object) -> None:
        super().__init__(id, count=count, **params)
        self.plural = plural

    def _template(self, catalogue: Any) -> str:
        return str(catalogue.ngettext(self.id, self.plural, self.params["count"]))
