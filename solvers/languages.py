"""The table of languages in `languages.toml`: their names, and their customs for letters in a grid."""

import functools
import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from solvers.data import own_text
from solvers.errors import InputError
from solvers.messages import Message

_TAG = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", re.IGNORECASE | re.ASCII)
_MAX_TAG_LENGTH = 35


@dataclass(frozen=True, eq=False)
class Language:
    """A row of the table, whose opening comment explains the fields."""

    code: str = ""
    names: Sequence[str] = ()
    capitals: Mapping[str, str] = field(default_factory=dict)
    unstressed: bool = False
    keeps: str = ""
    folds: Mapping[str, str] = field(default_factory=dict)
    digraphs: Sequence[str] = ()
    telltales: str = ""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def own_name(self) -> str:
        return self.names[1]


_NO_CUSTOMS = Language()


@functools.cache
def languages() -> dict[str, Language]:
    """By code, in the order of their English names."""
    rows = [Language(code, **row) for code, row in tomllib.loads(own_text("languages.toml")).items()]
    return {row.code: row for row in sorted(rows, key=lambda row: _simplified(row.name))}


def base_code(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return tag.lower().replace("_", "-").partition("-")[0]


@functools.lru_cache(maxsize=256)
def customs_of(tag: str) -> Language:
    """Never refuses, since any text may have been stored as a language."""
    return languages().get(base_code(tag), _NO_CUSTOMS) if tag else _NO_CUSTOMS


def resolve_language(typed: str) -> str:
    """The standard tag for a code or a language's name: `de` for `DE`, `deu`, `German` or `Deutsch`."""
    if not (typed := typed.strip()):
        return ""
    if len(typed) <= _MAX_TAG_LENGTH:
        wanted = _simplified(typed)
        for language in languages().values():
            if wanted in (language.code, *map(_simplified, language.names)):
                return language.code
        import langcodes  # Slow to load, and seldom needed.

        if _TAG.fullmatch(typed) and langcodes.tag_is_valid(typed):
            return langcodes.standardize_tag(typed)
    raise InputError(
        Message(
            "“%(typed)s” is not a language that Gridrace knows. "
            "Give a code, such as es or pt-BR, or a name, such as Spanish.",
            typed=typed[:_MAX_TAG_LENGTH],
        )
    )


@functools.lru_cache(maxsize=512)
def _simplified(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.casefold()))
