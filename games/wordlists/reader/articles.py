"""Articles, which a grid may leave out, and which a player need not select."""

import re
from collections.abc import Sequence

from solvers.languages import base_code

ARTICLES = {
    code: frozenset(words.split())
    for code, words in {
        "ca": "el la els les l' un una",
        "cy": "y yr",
        "da": "en et",
        "de": "der die das ein eine",
        "el": "ο η το οι τα ένας μια μία ένα",
        "en": "the a an",
        "es": "el la los las un una unos unas",
        "fr": "le la les l' un une des",
        "ga": "an na",
        "hu": "a az egy",
        "it": "il lo la i gli le l' un uno una un'",
        "nb": "en ei et",
        "nl": "de het een",
        "no": "en ei et",
        "pt": "o a os as um uma uns umas",
        "sv": "en ett",
    }.items()
}
# These are everyday words of other kinds too: `as well`, `de facto`, `I think`, `en route`.
AMBIGUOUS = frozenset("a an as az de des die ei en et i lo na o y".split())
ANY_ARTICLE = frozenset().union(*ARTICLES.values())
FIRST_WORD = re.compile(r"(\w{1,4} |\w{1,2}['’] ?)(?=\w.)")


def is_article(word: str) -> bool:
    return _plain(word) in ANY_ARTICLE


def articles_of(headwords: Sequence[str], language: str) -> list[str]:
    """Each headword's article as it is typed, or "". Without a language, the list itself shows which."""
    firsts = [found[0] if (found := FIRST_WORD.match(text)) else "" for text in headwords]
    if not any(firsts):
        return firsts
    used = list(map(_plain, firsts))
    known = ARTICLES.get(base_code(language), frozenset()) if language else _likely_articles(used)
    if not language and any(text.startswith("die ") and text[4:5].isupper() for text in headwords):
        known |= ARTICLES["de"]
    is_habit = sum(word in known for word in used) > len(used) / 2

    def is_name(first: str, text: str) -> bool:
        """`Los Angeles`, unless capitals are the language's or the list's habit."""
        capitalised = first.istitle() and text[len(first)].isupper()
        return capitalised and not is_habit and _plain(first) not in ARTICLES["de"]

    return [
        first if word in known and not is_name(first, text) else ""
        for first, word, text in zip(firsts, used, headwords, strict=True)
    ]


def _likely_articles(used: list[str]) -> set[str]:
    """Those of each language that has a sure one in the list, and any that opens many of its entries."""
    sure = set(used) - AMBIGUOUS
    frequent = {word for word in AMBIGUOUS if used.count(word) > max(1, len(used) / 4)}
    # `la` shows that a list is French, but not that its `i` is an Italian article.
    telling = {word for word in sure & ANY_ARTICLE if sum(word in it for it in ARTICLES.values()) == 1}
    likely = (articles for articles in ARTICLES.values() if articles & (telling | frequent))
    return (sure & ANY_ARTICLE).union(*likely)


def _plain(word: str) -> str:
    return word.strip().lower().replace("’", "'")
