"""A round of weak words, each with the clue that it had when it was last met."""

from django.db.models import QuerySet

from games.errors import Conflict
from games.models import Round, WordRecord
from games.modes import get_site_mode
from games.modes.puzzles import parse_options
from games.wordlists.writing import as_options
from solvers.messages import Message
from solvers.modes.base import Json

PRACTICE_WORDS = 12
NOTHING_MISSED = Message("There is no missed word to practise.")


def practice_of(words: list[str], records: QuerySet[WordRecord]) -> tuple[str, Json]:
    """The game and its options. How the words are hidden is as in the latest of their rounds."""
    wanted = {word.casefold() for word in words[:PRACTICE_WORDS]}
    keys_by_round: dict[int, list[str]] = {}
    for round_id, met in records.order_by("-played_at").values_list("round_id", "words").iterator():
        for key in met:
            if key.casefold() in wanted:
                wanted.remove(key.casefold())
                keys_by_round.setdefault(round_id, []).append(key)
        if not wanted:
            break
    rounds = list(
        Round.objects.filter(pk__in=keys_by_round).select_related("puzzle").order_by("-finished_at")
    )
    if not rounds:
        raise Conflict(NOTHING_MISSED)
    entries = [
        entry
        for round_ in rounds
        for entry in get_site_mode(round_.puzzle.mode).entries(round_.puzzle.data, keys_by_round[round_.pk])
    ]
    latest, mode = rounds[0], rounds[0].puzzle.mode
    played = parse_options(mode=mode, options=latest.options)
    kept = get_site_mode(mode).practice(played, latest.puzzle.data, keys_by_round[latest.pk]) or {}
    kept.pop("clue_column", None)
    return mode, kept | as_options(entries) | get_site_mode(mode).form.for_a_class()
