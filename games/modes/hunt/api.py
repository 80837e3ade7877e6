from django.http import HttpRequest
from ninja import Field, Router, Schema

from games.modes.hunt.dictionaries import dictionary_site

router = Router(tags=["Rooms"])


class Site(Schema):
    address: str = Field(description="With `{word}` and perhaps `{language}` in it. Empty if links are off.")


@router.get("/dictionary-site", response=Site, summary="Where a hunt's words link to")
def site(request: HttpRequest) -> dict[str, str]:
    return {"address": dictionary_site()}
