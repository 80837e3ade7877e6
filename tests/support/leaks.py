"""Looks for a game's secrets in JSON, whatever their case, nesting or direction."""

import re


def _tokens(value, keys):
    if isinstance(value, dict):
        keys += value
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [token for item in value for token in _tokens(item, keys)]
    return re.findall(r"\w+", value.casefold()) if isinstance(value, str) else [str(value)]


def _text(value):
    keys = []
    return f" {' '.join(_tokens(value, keys) + _tokens(keys, []))} "


def found_in(value, secrets):
    text = _text(value)
    return [
        it
        for it in secrets
        if _text(it) in text or (isinstance(it, list | tuple) and _text(it[::-1]) in text)
    ]
