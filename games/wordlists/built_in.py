"""The themed lists that every site starts with."""

import functools
import tomllib
from dataclasses import dataclass
from importlib import resources


@dataclass(frozen=True)
class BuiltInList:
    slug: str
    title: str
    tags: list[str]
    words: list[str]
    language: str = "en"


@functools.cache
def built_in_lists() -> tuple[BuiltInList, ...]:
    text = resources.files("games.wordlists").joinpath("built_in.toml").read_text(encoding="utf-8")
    return tuple(BuiltInList(slug, **fields) for slug, fields in tomllib.loads(text).items())
