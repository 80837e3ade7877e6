"""When two texts count as the same name or search term."""

import unicodedata

# Turkish pairs İ with i and I with ı, so all four are one letter. The two joiners are invisible.
_BEYOND_CASE = str.maketrans({"İ": "i", "ı": "i", "\u200c": None, "\u200d": None})


def fold(text: str) -> str:
    """Without differences of case or of Unicode form, in any script. Accents stay."""
    return fold_case(unicodedata.normalize("NFKC", text))


def fold_case(text: str) -> str:
    """Each character by itself, whatever its neighbours."""
    return text.translate(_BEYOND_CASE).casefold()
