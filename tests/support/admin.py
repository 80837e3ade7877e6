"""What people do in the admin panel, and puzzles for them to do it to."""

from games.library.services import make_puzzle, tags_called
from games.models import Puzzle
from tests.support.rooms import WORDS


def act(client, action, *items, follow=True, query="", **fields):
    url = f"/admin/games/{items[0]._meta.model_name}/{query}"
    return client.post(
        url, {"action": action, "_selected_action": [it.pk for it in items], **fields}, follow=follow
    )


def said(response):
    return " ".join(str(message) for message in response.context["messages"])


def kept_puzzle(title="Riverbank", *, published=False, tags=(), language="", **options):
    puzzle = make_puzzle(mode="search", options={"words": WORDS, **options})
    Puzzle.objects.filter(pk=puzzle.pk).update(title=title, published=published, language=language)
    puzzle.tags.set(tags_called(tags))
    puzzle.refresh_from_db()
    return puzzle
