"""An entry's headword: what is left without its notes, its alternatives and its other forms."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from games.wordlists.reader.articles import is_article
from games.wordlists.reader.cleaning import is_sentence
from games.wordlists.reader.structures import SAMPLE_ROWS, share
from solvers.letters import cells_of

BRACKETS = re.compile(r"[(\[{（【][^()\[\]{}（）【】]*[)\]}）】]")
TAG = r"(?:[mfncv]|pl|sg|n[mf]|v[ti]|adj|adv|prep|conj|pron|irr|masc|fem|neut)"
ENDING = r"""(?:[-–~¨]|["=]-?(?=\w{0,2}\b))"""
MARKS = re.compile(r"[(\[{（【/／,;，；、=→*:]| [-–—~¨+]| \w+\.|\b(?:sm?[bt]|etw|jm?d|qq?[nc])")
"""An entry without any of these is its own headword."""
REST = re.compile(
    rf"[(\[（=→]|[;；、，](?![^.!?]*[.!?。]$)| [-–—~¨]|,\s*(?:{ENDING}|{TAG}\b(?![ '’-]\w))| {TAG}\.(?!\w)"
    r"|(?<=\w{3}),[a-z]{1,2}$"
    r"|(?<=[a-z])[*:]in(?:nen)?$| \+ ?(?:\w+\.|(?i:a[ck]+|abl|dat|gen|ger|inf|subj)\w*$|[ADG]$)| ج\."
)
"""Where the rest of an entry plainly starts: a meaning, an ending such as `-n`, a tag: `f.`, `+ dat.`."""
PLACEHOLDER = re.compile(r"(?<!\S)(?:(?:sb|sth|smb|smth|etw|jd[mn]?|jmd[mn]?|qq?n|qq?ch|qc)\.?/?)+(?!\S)")
"""What a dictionary writes for “somebody” or “something”."""
PERFECT = re.compile(r"(?:hat|ist|heeft|is|har)(?:/\w+)? \w+|\w*ge\w{2,}(?:en|t)")
"""A verb's last form in German, Dutch or Swedish, which may look nothing like its first."""
BARE_TAG = re.compile(rf"(?<=\w\w) {TAG}$")
LAWSUIT = re.compile(r"[A-Z].{0,80} v\. (?!To )[A-Z]\S*(?: (?:of|[A-Z]\S*))*")
"""The `v.` of `Roe v. Wade` is no tag."""
SLASH = re.compile(r"(?<![^\s/／])(?P<first>[^\s/／]++)(?P<slash> ?[/／] ?)(?P<second>[^\s/／]*)(?:/\S*)?")
UNIT = re.compile(r"[^/]{1,2}/[^/]{1,2}|[b-df-hj-np-tv-xz]+/.*|[A-Z]{2,3}/[A-Z]{2,4}|\d+/.*")


def headwords_of(texts: Sequence[str]) -> list[str]:
    """In a list of single words, `go, went, gone` lists forms. Among phrases, `yes, please` is one more."""
    # In one entry, as in `vitamin c`, a last letter is no tag.
    if len(texts) > 1 and share([bool(BARE_TAG.search(text)) for text in texts[:SAMPLE_ROWS]]) >= 0.6:
        texts = [BARE_TAG.sub("", text) for text in texts]
    sample = [BRACKETS.sub("", text).strip() for text in texts[:SAMPLE_ROWS]]
    lists_forms = (
        share([" " not in _bare(text) or _is_listing(text) or has_forms(text) for text in sample]) > 0.7
    )
    return [
        text if text.isalpha() or not MARKS.search(text) else _headword(text, lists_forms) for text in texts
    ]


def has_forms(text: str) -> bool:
    """Whether commas or semicolons plainly add an ending, a tag or forms of the same word."""
    first, *others = re.split("[,;] ", text)
    if not 0 < len(others) < 5 or text.endswith(("!", "?")):
        return False
    if any(re.search(rf"^{ENDING}|^{TAG}$|(^| ){TAG}\.", other) for other in others):
        return True
    word, last = _bare(first), others[-1].rpartition(" ")[2]
    if " " in word or others[-1].count(" ") > 1:
        return False
    if len(others) == 1:
        return is_article(others[0]) or _share_stem(word, last)
    if word.islower() and word.endswith(("n", "a")) and PERFECT.fullmatch(others[-1]):
        return True
    # More than three forms would have endings. `cat, cap, can, cab` only look alike.
    if len(others) > 2 and max(map(len, others)) < len(word) + 2:
        return False
    return word[:1] == last[:1] and SequenceMatcher(None, word[:40], last[:40]).ratio() > 0.5


def _headword(text: str, lists_forms: bool) -> str:
    # Twice, for brackets inside brackets.
    head = " ".join(PLACEHOLDER.sub("", BRACKETS.sub("", BRACKETS.sub("", text))).split())
    with_forms = has_forms(head)
    if (rest := REST.search(head, 1)) and not LAWSUIT.fullmatch(head):
        head = head[: rest.start()]
    if with_forms or has_forms(head) or (lists_forms and _is_listing(head)):
        head = re.split("[,;] ", head)[0]
    head = _first_alternative(head).strip(" ,")
    return head if any(map(str.isalnum, head)) else text


def _first_alternative(text: str) -> str:
    """A slash offers another word, as in `el/la pianista`, or else another entry, as in `el rey/la reina`."""
    position = 0
    while found := SLASH.search(text, position):
        first, slash, second = found.groups()
        both_articles = is_article(first) and is_article(second) and len(text) > 3
        if not both_articles and second != "to" and UNIT.fullmatch(found[0]):
            position = found.end()
            continue
        is_ending = len(second.lstrip("-")) <= 2 and second not in ("to", "se") and not _opens(second)
        goes_on = both_articles or (slash == "/" and (is_ending or _share_stem(first, second)))
        text = text[: found.end("first")] + (text[found.end() :] if goes_on else "")
    return text


def _opens(word: str) -> bool:
    """Whether it is an article that is not an ending too."""
    return is_article(word) and word not in ("a", "as", "o", "os", "i")


def _is_listing(text: str) -> bool:
    """Single words with commas between. `Paris, Texas` is a name and `ready, steady, go!` a phrase."""
    parts = [_bare(part.strip()) for part in text.split(", ")]
    if len(parts) < 2 or text.endswith(("!", "?")):
        return False
    if parts[1][:1].isupper() and (len(parts) == 2 or not text.isupper()):
        return False
    return " " not in parts[0] and (" " not in parts[1] or (len(parts) > 2 and not is_sentence(text)))


def _bare(text: str) -> str:
    first, _, rest = text.partition(" ")
    return rest if rest and (is_article(first) or first in ("to", "att", "å", "sich", "se")) else text


def _share_stem(first: str, second: str) -> bool:
    one, other = ("".join(cells_of(word, fold=True)) for word in (first, second))
    stem = one[: 2 if len(one) < 4 else 3]
    return first != second and len(stem) > 1 and other.startswith(stem)
