"""The live preview under the word-list fields."""

from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_POST

from games import throttle
from games.errors import Busy
from games.modes.wordlist_choices import column_choices
from games.modes.wordlist_form import WordListFields
from games.modes.wordlist_preview import suggested_sample
from games.selectors.wordlists import published_list


@require_POST
def preview(request: HttpRequest) -> JsonResponse:
    try:
        throttle.check(request, "tools")
    except Busy as error:
        return JsonResponse({"detail": str(error)}, status=error.status)
    form = WordListFields(request.POST, request.FILES)
    problems = [message for messages in form.errors.values() for message in messages]
    reading = form.reading
    count = len(reading.words) if reading else 0
    if not problems and not reading and form.cleaned_data["pack"]:
        count = published_list(form.cleaned_data["pack"]).word_count
    return JsonResponse(
        {
            "html": render_to_string(
                "wordlists/preview.html", {"preview": form.preview, "problems": problems}
            ),
            "menus": column_choices(reading.columns) if reading else {},
            "count": count,
            "sample": suggested_sample(count),
        }
    )


urlpatterns = [path("words/preview/", preview, name="wordlist-preview")]
