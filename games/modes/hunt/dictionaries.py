from games.models import Dictionary, WordRuling
from solvers import dictionary as values
from solvers.errors import InputError

ENGLISH = "English"


def dictionary_titles() -> dict[str, str]:
    """By slug; the built-in one's is empty."""
    return {"": ENGLISH, **dict(Dictionary.objects.values_list("slug", "title"))}


def dictionary_value(slug: str) -> values.Dictionary:
    """The dictionary with the owner's rulings, as the solvers take it."""
    stored = Dictionary.objects.filter(slug=slug).first() if slug else None
    if slug and stored is None:
        choices = ", ".join(filter(None, dictionary_titles())) or "none has been uploaded"
        raise InputError(f"dictionary: There is none called “{slug}”. Leave it out for English ({choices}).")
    rulings = dict(WordRuling.objects.filter(dictionary=stored).values_list("word", "verdict"))
    allowed = frozenset(word for word, verdict in rulings.items() if verdict == WordRuling.Verdict.ALLOW)
    banned = frozenset(rulings) - allowed
    if stored is None:
        return values.Dictionary(allowed=allowed, banned=banned)
    return values.Dictionary(stored.words, stored.everyday, stored.language, allowed, banned)
