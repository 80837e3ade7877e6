"""Requests that meet in a real server."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.players import PASSWORD


def form_token(visitor, path):
    return {
        "csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)"', visitor.get(path).text)[1]
    }


def test_eight_tabs_that_start_a_daily_at_once_get_one_room(server, one_day):
    with httpx.Client(base_url=server.url, timeout=120, trust_env=False) as visitor:
        account = {"username": "Eight Tabs", "password1": PASSWORD, "password2": PASSWORD}
        assert visitor.post(
            "/account/sign-up/", data=account | form_token(visitor, "/account/sign-up/")
        ).is_redirect
        form = form_token(visitor, "/daily/")
        with ThreadPoolExecutor(8) as tabs:
            replies = list(tabs.map(lambda _: visitor.post("/daily/search/", data=form), range(8)))
        [room] = {reply.headers["location"] for reply in replies}
        assert room.startswith("/r/")
