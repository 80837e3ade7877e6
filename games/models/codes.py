"""The codes in links. They are random, so none can be guessed from another."""

import re
import secrets

# No vowels, so a code spells nothing; no 0, 1 or L, which are misread from across a room.
CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
# 57 bits: for links that last, and too many for one to come up twice.
LONG_CODE_LENGTH = 12


def new_code(length: int = LONG_CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def read_code(typed: object) -> str:
    """Forgives lower case, spaces and dashes. Empty for what cannot be a code."""
    code = re.sub(r"[\s-]", "", typed).upper() if isinstance(typed, str) else ""
    return code if re.fullmatch(f"[A-Z0-9]{{1,{LONG_CODE_LENGTH}}}", code) else ""
