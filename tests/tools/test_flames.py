import logging

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

pytestmark = pytest.mark.django_db


def ask(client, names):
    return client.post("/api/v1/flames", {"names": names}, content_type="application/json")


def test_the_api_answers_as_the_command_does(client):
    reply = ask(client, ["David Sally", "Keneth Morrison"])
    assert reply.json() == {"count": 20, "result": "Enemy", "eliminated": list("LFSMA")}
    assert ask(client, ["Amy", "May"]).json() == {"count": 0, "result": None, "eliminated": []}


@pytest.mark.parametrize(
    "names", [["Amy"], ["A", "B", "C"], "Amy", ["Amy", 3], ["Amy", "\0"], ["Amy", "\ud800"]]
)
def test_anything_but_two_names_is_refused(client, names):
    reply = ask(client, names)
    assert reply.status_code in (400, 422)
    assert "name" in reply.json()["detail"]


def test_the_page_gives_the_result_without_scripts(client):
    page = client.post(
        "/tools/flames/", {"first": "David Sally", "second": "Keneth Morrison"}
    ).content.decode()
    assert "strikes out L, F, S, M, A." in page
    assert 'id="result">Enemy<' in page


def test_names_reach_no_query_log_or_cache(client, caplog):
    with caplog.at_level(logging.DEBUG), CaptureQueriesContext(connection) as queries:
        replies = [
            client.post("/tools/flames/", {"first": "Zenobia", "second": other}) for other in ("Al", "?")
        ]
        ask(client, ["Zenobia", "?"])
    assert all("no-store" in reply["Cache-Control"] for reply in replies)
    assert 'value="Zenobia"' in replies[1].content.decode()
    assert "zenobia" not in (caplog.text + str(queries.captured_queries) + str(client.cookies)).lower()


def test_the_owner_can_switch_it_off(client, admin_client):
    assert b"/tools/flames/" in client.get("/tools/verify/").content
    assert b"FLAMES page" in admin_client.get("/admin/games/switch/").content
    form = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-name": "flames", "_save": "Save"}
    assert admin_client.post("/admin/games/switch/", form).status_code == 302
    assert client.get("/tools/flames/").status_code == ask(client, ["Al", "Bo"]).status_code == 404
    assert b"/tools/flames/" not in client.get("/tools/verify/").content
