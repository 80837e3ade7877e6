"""Making, redrawing and labelling what editors keep. Generating takes time: keep it out of transactions."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils.text import slugify

from games.errors import Conflict
from games.library.selectors import in_use
from games.models import TAG_LENGTH, Puzzle, Tag, WordList
from games.modes import get_site_mode
from games.modes.puzzles import parse_options, prepare_round
from solvers.errors import InputError
from solvers.modes.base import Json

MAX_TAGS = 20


def make_puzzle(*, mode: str, options: Json, like: Puzzle | WordList | None = None) -> Puzzle:
    """A new draft, with the language and tags of `like`, or else of the stored list it was made from."""
    puzzle = prepare_round(mode=mode, options=options).puzzle
    puzzle.curated = True
    like = like or WordList.objects.filter(slug=options.get("pack", "")).first()
    puzzle.language = like.language if like else options.get("language", "")[:12]
    with transaction.atomic():
        puzzle.save()
        puzzle.tags.set(like.tags.all() if like else [])
    return puzzle


def redraw(*, puzzle: Puzzle, options: Json | None = None) -> None:
    """A new grid for a puzzle that nobody has played. A title that an editor gave it stays."""
    fresh = prepare_round(mode=puzzle.mode, options=puzzle.options if options is None else options).puzzle
    made_with = parse_options(mode=puzzle.mode, options=puzzle.options)
    renamed = puzzle.title != get_site_mode(puzzle.mode).describe(made_with, puzzle.data).title
    free = Puzzle.objects.filter(~in_use(), pk=puzzle.pk)
    if not free.update(
        data=fresh.data, options=fresh.options, title=puzzle.title if renamed else fresh.title
    ):
        raise Conflict("It has been played, or a room is about to play it. Make a fresh copy instead.")


def tag_names(text: str) -> list[str]:
    """From tags as typed: separated by commas, in any case."""
    names = list(dict.fromkeys(filter(None, (" ".join(name.lower().split()) for name in text.split(",")))))
    if len(names) > MAX_TAGS or any(len(name) > TAG_LENGTH for name in names):
        raise InputError(f"Give at most {MAX_TAGS} tags, each of at most {TAG_LENGTH} characters.")
    return names


def tags_called(names: Iterable[str]) -> list[Tag]:
    return [Tag.objects.get_or_create(name=name)[0] for name in names]


def set_words(
    word_list: WordList, words: Sequence[str], clues: Sequence[str], hidden: Sequence[str] = ()
) -> None:
    word_list.words, word_list.word_count = list(words), len(words)
    word_list.clues = list(clues) if any(clues) else []
    word_list.hidden = list(hidden) if any(hidden) else []


def free_slug(title: str) -> str:
    stem = slugify(title)[:44].strip("-") or "list"
    taken = set(WordList.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 3))
    return next(slug for slug in (stem, *numbered) if slug not in taken)
