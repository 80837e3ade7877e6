"""What counts as rude, for three uses that err in different directions.

Filler is blocked widely, in every language at hand, since a wrong guess only changes a random letter.
Hints leave out offensive English words. Names are refused narrowly, since a wrong guess insults a person.
"""

import functools
import re
import tomllib

from solvers.data import own_text, packaged_bytes
from solvers.letters import cells_of

_OTHER_LANGUAGES = ("ar", "de", "es", "fr", "hi", "it", "ja", "ko", "nl", "pt", "ru", "sv", "th", "zh")
_ENGLISH_SHA256 = "c9dc744af4010e50e6cfd2229d237f32613987ba991d0e5851c60928351d3726"
_OTHERS_SHA256 = "3dbd55949215b9bd2b9d0f601b3f2cb1b439670b2a6cd5dabb0954527254ba15"

# What is typed in place of a letter to slip past a filter: digits, signs, and Cyrillic or Greek twins.
_DISGUISES = {
    "a": "4@аα", "b": "8вβ", "c": "с(", "e": "3еε€", "g": "69", "h": "нη", "i": "1!|іι", "k": "кκ",
    "l": "1|", "o": "0оο", "p": "рρ", "s": "5$ѕ", "t": "7+тτ", "u": "vυ", "x": "хχ",
}  # fmt: skip
_SIGNS = "@(€!|$+*"
# Seat numbers such as "P155" and "Row A 55" are not disguised letters.
_NUMBER = re.compile(r"(?:\d{3,}|(?<=\b[^\W\d])[ _-]?\d+)$")
_MAX_NAME_LENGTH = 100


@functools.cache
def offensive_words(language: str = "en") -> frozenset[str]:
    """Slurs and obscenities in upper case. English has its inflections; an unknown language has none."""
    code = re.split("[-_]", language.lower())[0] or "en"
    if code != "en":
        return frozenset("".join(cells_of(word)) for word in _other_block_lists().get(code, ()))
    listed = {word for word in _english_block_list() if word.isalpha()}
    words = listed.union(_own("stems"), _own("words"), _own("offensive"))
    plurals = {word + ("es" if word.endswith(("s", "x", "ch")) else "s") for word in words}
    return frozenset(word.upper() for word in (words | plurals).difference(_own("allowed")) if word.isascii())


@functools.cache
def unmistakable_words() -> frozenset[str]:
    """The rude words that are worth moving a host's words for, should they cross to spell one."""
    longer = {word for word in offensive_words() if len(word) > 4}
    return frozenset(word.upper() for word in _own("stems") + _own("words")) | longer


@functools.cache
def filler_block_list() -> frozenset[tuple[str, ...]]:
    """The folded cells of every word that filler must not spell."""
    entries = _english_block_list() + [word for words in _other_block_lists().values() for word in words]
    entries += [word for kind in ("stems", "words", "offensive", "filler") for word in _own(kind)]
    spellings = {cells_of(entry, fold=True) for entry in entries}
    # Two Latin letters are not a word to anyone's eye; two syllables or ideographs are.
    return frozenset(cells for cells in spellings if len(cells) >= (3 if "".join(cells).isascii() else 2))


def is_rude_name(name: str) -> bool:
    """Sees through spacing, repeated letters and digits for letters; lets Cassandra and Dickens in."""
    parts = _parts(_NUMBER.sub("", name[:_MAX_NAME_LENGTH]))
    anywhere, whole = _name_patterns()
    for first, part in enumerate(parts):
        if anywhere.search(part) or whole.fullmatch(part):
            return True
        for last in range(first + 1, len(parts)):
            run = parts[first : last + 1]
            # "Ana L." and "Anu S." are names with an initial.
            is_name_and_initial = len(run) == 2 and len(run[0]) > 2 and len(run[1]) == 1
            joined = "".join(run)
            if anywhere.fullmatch(joined) or (whole.fullmatch(joined) and not is_name_and_initial):
                return True
    return False


def _parts(name: str) -> list[str]:
    """The name's words in plain lower case, split at punctuation and where a capital starts a new one."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name)
    plain = "".join(
        character if character in _SIGNS else "".join(cells_of(character, fold=True)).lower() or " "
        for character in re.sub("[\u0300-\u036f\u00ad\u200b-\u200f\u2060]", "", spaced)
    )
    return [part for part in plain.split() if not part.startswith(_own("names"))]


@functools.cache
def _name_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    stems, words = ("|".join(map(_disguised, _own(kind))) for kind in ("stems", "words"))
    padding = rf"[\d{re.escape(_SIGNS)}]*"
    return re.compile(f"(?:{stems})"), re.compile(f"{padding}(?=.*[^\\W\\d])(?:{words})[s$]?{padding}")


def _disguised(word: str) -> str:
    """A letter may be stretched to three or more, but not to two: that is how Rappe and Annal are spelt."""
    pattern = ""
    for position, letter in enumerate(word):
        star = "*" if letter in "aeiou" and 0 < position < len(word) - 1 else ""
        choices = f"[{re.escape(letter + _DISGUISES.get(letter, '') + star)}]"
        is_doubled = word[position + 1 : position + 2] == letter
        pattern += choices if is_doubled else f"{choices}(?:{letter}{{2,}})?"
    return pattern


@functools.cache
def _own(kind: str) -> tuple[str, ...]:
    return tuple(tomllib.loads(own_text("rude_words.toml"))[kind].split())


def _english_block_list() -> list[str]:
    return _block_lists("en", sha256=_ENGLISH_SHA256)["en"]


def _other_block_lists() -> dict[str, list[str]]:
    return _block_lists(*_OTHER_LANGUAGES, sha256=_OTHERS_SHA256)


def _block_lists(*languages: str, sha256: str) -> dict[str, list[str]]:
    """The single words of each language's list. Each file opens with the same comment."""
    paths = [f"data/sources/ldnoobw-{language}.txt" for language in languages]
    files = packaged_bytes("expletives", *paths, sha256=sha256).decode().lower().split("# ldnoobw - ")[1:]
    return {
        language: [line.strip() for line in file.splitlines() if len(line.split()) == 1]
        for language, file in zip(languages, files, strict=True)
    }
