import contextlib
import json
import signal

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    drag,
    expect_scores,
    expect_status,
    host_room,
    join_room,
    open_search,
    start_round,
)
from tests.support.grids import solve
from tests.support.relay import Relay
from tests.support.server import wait_until

SOCKET_ERRORS = "WebSocket connection to|ERR_CONNECTION|ERR_EMPTY_RESPONSE"


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server)) as relay:
        yield relay


def test_a_dead_socket_is_noticed_and_moves_made_meanwhile_are_sent(visit, server, relay, connect):
    page = visit(site=relay, allow=SOCKET_ERRORS, phone=True)
    code, paths = open_search(page, server, name="Ann")
    ben = connect(server, server.join(code, "Ben"))

    relay.websockets = "swallow"
    ben.move(path=paths["heron"])
    expect(page.locator("#room")).not_to_have_attribute("data-connection", "online")
    expect(page.locator(".room-notices .notice:visible")).to_have_count(1)
    drag(page, paths["badger"])
    drag(page, paths["heron"])
    expect(page.locator(".mark.pending")).to_have_count(2)

    relay.websockets = "pass"
    expect_scores(page, {"Ann": 6, "Ben": 5})
    expect(page.locator(".mark.pending")).to_have_count(0)
    expect(page.locator(".room-notices .notice:visible")).to_have_count(0)
    expect(page.locator(".word-list .found")).to_contain_text(["found by Ann", "found by Ben"])


def test_unanswered_moves_survive_a_reload_and_count_once(visit, server, relay):
    page = visit(site=relay, allow=SOCKET_ERRORS)
    code, paths = open_search(page, server)
    relay.websockets = "deaf"
    drag(page, paths["otter"])
    wait_until(lambda: server.state(code)["found"])
    relay.websockets = "swallow"
    drag(page, paths["badger"])

    page.goto("about:blank")
    relay.websockets = "pass"
    page.goto(f"/r/{code}/")
    expect_scores(page, {"Host": 11})
    assert [find["word"] for find in server.state(code)["found"]] == ["otter", "badger"]


def test_a_proxy_that_does_not_pass_websockets_is_named_with_its_fix(visit, server, relay):
    relay.websockets = "refuse"
    code = server.create_room()["code"]
    page = visit(f"/r/{code}/watch/", site=relay, allow=SOCKET_ERRORS)
    notice = page.locator(".room-notices .notice:visible")
    expect(notice).to_contain_text("not passing websockets")
    expect(notice).to_contain_text("docs/hosting.md")
    relay.websockets = "pass"
    expect_status(page, "lobby")


def test_a_gap_in_the_events_brings_a_fresh_state(visit, server, connect):
    seated, page, lost = server.create_room(words=["otter", "badger", "lynx"]), visit(), []

    def lose_the_first_find(route):
        def pass_on(frame):
            if json.loads(frame)["type"] == "found" and not lost:
                lost.append(frame)
            else:
                route.send(frame)

        route.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/ws/**", lose_the_first_find)
    page.goto(f"/r/{seated['code']}/watch/")
    expect_status(page, "lobby")
    host = connect(server, seated)
    paths = solve(host.start()["puzzle"])
    host.move(path=paths["otter"])
    host.move(path=paths["badger"])
    expect_scores(page, {"Host": 11})
    assert json.loads(lost[0])["word"] == "otter"


def test_a_round_outlives_the_server_and_then_its_host(visit, start_server):
    site = start_server(settings={"HOST_GRACE_SECONDS": 1})
    ann, ben = (visit(site=site, allow=SOCKET_ERRORS) for _ in range(2))
    code = host_room(ann, name="Ann", words="otter, lynx")
    start_round(ann, join_room(ben, code, "Ben"))
    paths = solve(site.state(code)["puzzle"])
    drag(ann, paths["otter"])
    expect_scores(ben, {"Ann": 5, "Ben": 0})
    ann.close()
    expect(ben.get_by_role("button", name="Pause")).to_be_visible()

    site.stop(signal.SIGKILL)
    expect(ben.get_by_text("Connection lost.")).to_be_visible()
    drag(ben, paths["lynx"])
    site.start()
    expect_scores(ben, {"Ann": 5, "Ben": 4})
    expect(ben.get_by_role("button", name="Play again")).to_be_visible()


def test_a_move_with_a_field_that_the_room_would_overwrite_is_refused(visit):
    add = """async (name) => {
        const { Outbox } = await import("/static/js/rooms/outbox.js");
        const sent = [];
        try { new Outbox(name, (move) => sent.push(move)).add(1, { [name]: 7 }); }
        catch (error) { return error.message; }
        return sent[0][name];
    }"""
    page = visit("/")
    assert page.evaluate(add, "row") == 7
    for name in "id", "round", "type":
        assert f'The room uses "{name}"' in page.evaluate(add, name)
