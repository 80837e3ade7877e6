"""`GET /wordgrid`: a bare grid as plain text, the way that existing word-search front ends ask for one."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import workers
from games.errors import http_status
from games.web import throttle
from games.web.error_pages import json_error
from games.web.translation import translate
from solvers.errors import InputError
from solvers.letters import cells_of
from solvers.wordsearch import MAX_SIZE, WordSearch, generate

TIME_LIMIT = 45


@never_cache
@require_safe
def wordgrid(request: HttpRequest) -> HttpResponse:
    try:
        throttle.check(request, "tools")
        puzzle = _generate(request)
    except InputError as error:
        return json_error(translate(error), http_status(error))
    text = "".join("".join(f"{cell} " for cell in row) + "\r\n" for row in puzzle.grid)
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


def _generate(request: HttpRequest) -> WordSearch:
    size = request.GET.get("gridSize", "").strip()
    if size and not (size.isdecimal() and len(size) < 10):
        raise InputError(f"gridSize must be a whole number from 2 to {MAX_SIZE}.")
    # The reply has no place to say that an entry was skipped, so every one is a word or an error.
    typed = [word.strip() for words in request.GET.getlist("wordList") for word in words.split(",")]
    words = list({cells_of(word): word for word in typed if word}.values())
    if not words:
        raise InputError("Give the words in wordList, with commas between them: wordList=ONE,TWO.")
    return workers.tools.run(generate, words, size=int(size) if size else None, time_limit=TIME_LIMIT)
