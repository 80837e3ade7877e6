"""Which legacy code page a short file is in.

General detectors need running prose and often fail on ten words. Here each *candidate* is a code page
with one language that is written in it. A candidate's *cost* is how surprising the decoded text would be in
that language, in nats: common letters are cheap, rare ones dear, and foreign ones *misfits*. The cheapest
wins, and among equals the first, so Windows-1252 stands unless there is evidence against it.
"""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial

from solvers.errors import InputError

ASCII_LETTER, ACCENTED, PUNCTUATION, MISFIT = 3.0, 4.0, 6.0, 12.0
WESTERN = {
    "de": "äöüßé", "fr": "éèàçêâîôûùëïœü", "es": "áéíóúñü", "pt": "ãõáéíóúâêôàç", "it": "àèéìòù",
    "sv": "åäöé", "da": "æøåé", "nl": "ëïéèö", "is": "áéíóúýþæöð", "et": "äöüõšž", "ca": "àèéíïòóúüç",
    "en": "éèêëïîâàáäåæçíñóôöøúü",
}  # fmt: skip
ACCENTS = {
    "windows-1252": WESTERN,
    "windows-1250": {
        "cs": "áčďéěíňóřšťúůýž", "pl": "ąćęłńóśźż", "hu": "áéíóöőúüű", "sk": "áäčďéíĺľňóôŕšťúýž",
        "ro": "ăâîşţ", "hr": "čćđšž",
    },
    "windows-1254": {"tr": "çğıİöşüâ"},
    "windows-1257": {"lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž"},
    "iso-8859-2": {"cs": "áčďéěíňóřšťúůýž", "pl": "ąćęłńóśźż"},
    "mac-roman": WESTERN,
    "cp850": WESTERN,
}  # fmt: skip
# Each alphabet runs from its commonest letter to its rarest.
RUSSIAN = "оаеинтрслквпмдуяыбзьгчйхжшцюфщэёъ"
ALPHABETS = (
    ("windows-1251", "ru", RUSSIAN),
    ("windows-1251", "uk", "оаниівтерксдлумпязьбгчхйцжшюєїфщґ"),
    ("windows-1251", "sr", "аиоенрстјвдуклмпзгбчшцћњжхљђфџ"),
    ("windows-1253", "el", "αοιετνρκςλμπησυάίόέγήδύωχθφβώξζψϊϋΐ"),
    ("windows-1255", "he", "יוהלרתמאבנשעדקחפכסםגטצןזךףץ"),
    ("windows-1256", "ar", "اليمرونبتةدعسفهقكحجأشطصخزیکىإضغثذئءظآؤپچگژ"),
    ("cp874", "th", "านรอกเงม่ยลว้ดทสตะีิับปคหแพขจชุไูใโ็์ำืศถึผษซณธญภฟฉฝฐ๊ฮฤ๋ฏฎฒฆฬๆ"),
    ("koi8-r", "ru", RUSSIAN),
    ("cp866", "ru", RUSSIAN),
)
# The byte pairs of each standard's everyday characters, and the cost of one.
IDEOGRAPHS = (
    ("cp932", "ja", ((0x8141, 0x8396, 5.0), (0x889F, 0x9872, 7.4))),
    ("cp949", "ko", ((0xB0A1, 0xC8FE, 6.9),)),
    ("gb18030", "zh", ((0xB0A1, 0xD7F9, 7.4), (0xA1A2, 0xA1A3, 6.0), (0xA3A1, 0xA3BF, 6.0))),
    ("big5", "zh", ((0xA440, 0xC67E, 7.6), (0xA141, 0xA149, 6.0))),
    ("euc-jp", "ja", ((0xA4A1, 0xA5F6, 5.0), (0xA1A2, 0xA1BC, 6.0), (0xB0A1, 0xCFD3, 7.5))),
)

Cost = Callable[[str, str], float]
"""The cost of a character outside ASCII, given the one before it."""


def guess_code_page(content: bytes, language: str = "") -> str:
    sample = b"\n".join(re.findall(rb"[A-Za-z]?[\x80-\xff][^\n\r]{0,60}", content[:200_000])[:120])
    texts: dict[str, str | None] = {}
    best, lowest = None, math.inf
    for name, tongue, cost in _candidates():
        if name not in texts:
            texts[name] = sample.decode(name, "replace") if _decodes(content, name) else None
        if (text := texts[name]) is None:
            continue
        total = _total(text, cost) + (0 if name == "windows-1252" else 1)
        if tongue == language[:2].lower():
            total -= 8
        if total < lowest:
            best, lowest = name, total
    if best is None:
        raise InputError("The file's encoding cannot be told. Choose it, or save the file again as UTF-8.")
    return best


def _decodes(content: bytes, name: str) -> bool:
    try:
        content.decode(name)
    except UnicodeDecodeError:
        return False
    return True


def _candidates() -> Iterator[tuple[str, str, Cost]]:
    for name, languages in ACCENTS.items():
        for tongue, accents in languages.items():
            # English borrows accents from everywhere, so it fits much, but each fit says less.
            yield name, tongue, partial(_accent_cost, accents, ACCENTED + (tongue == "en"))
    for name, tongue, alphabet in ALPHABETS:
        yield name, tongue, partial(_letter_cost, alphabet)
    for name, tongue, ranges in IDEOGRAPHS:
        yield name, tongue, partial(_ideograph_cost, name, ranges)


def _total(text: str, cost: Cost) -> float:
    total = 0.0
    for before, character in zip(f" {text}", text, strict=False):
        if character.isascii():
            total += ASCII_LETTER
        elif character in "‘’“”–—…•«»¿¡\xa0€°":
            inside_word = before.isalpha() and character in "‘“•«¿¡€°"
            total += MISFIT if inside_word else PUNCTUATION
        else:
            total += cost(before, character) + (MISFIT if before.islower() and character.isupper() else 0)
    return total


def _accent_cost(accents: str, cost: float, before: str, character: str) -> float:
    if character not in accents and character.lower() not in accents:
        return MISFIT
    return cost + character.isupper() + 1.5 * (not before.isascii())


def _letter_cost(alphabet: str, before: str, character: str) -> float:
    rank = alphabet.find(character.lower())
    if rank < 0 or (before.isascii() and before.isalpha()) or before in "ςםןךףץة":
        return MISFIT
    return math.log(len(alphabet)) - 1.2 + 3.4 * rank / len(alphabet) + 0.4 * character.isupper()


def _ideograph_cost(name: str, ranges: tuple[tuple[int, int, float], ...], before: str, glyph: str) -> float:
    code = int.from_bytes(glyph.encode(name, "replace"))
    cost = next((cost for first, last, cost in ranges if first <= code <= last), 1.5 * MISFIT)
    return cost + (MISFIT if before.isascii() and before.isalpha() else 0) + 2 * ((code & 0xFF) < 0x80)
