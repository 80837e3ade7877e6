"""A player or a host whose connection is cut, for real, by a relay."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.support.browser import drag, expect_scores, expect_status, host_room, join_room, start_round
from tests.support.grids import solve
from tests.support.relay import Relay

SOCKET_ERRORS = "WebSocket connection to|ERR_CONNECTION|ERR_EMPTY_RESPONSE"
WORDS = "otter, badger, heron, lynx"


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server)) as relay:
        yield relay


def test_a_round_waits_for_a_player_whose_connection_drops(visit, server, relay):
    ann, ben = visit(), visit(site=relay, allow=SOCKET_ERRORS)
    code = host_room(ann, name="Ann", words="otter, lynx", scoring="everyone")
    start_round(ann, join_room(ben, code, "Ben"))
    paths = solve(server.state(code)["puzzle"]).values()
    relay.cut()
    for page in ann, ben:
        for path in paths:
            drag(page, path)
    expect(ann.locator("#absence")).to_contain_text("Ben has lost the connection")
    expect_status(ann, "playing")
    expect(ann.get_by_role("button", name="End")).to_be_visible()
    relay.websockets = "pass"
    expect_status(ann, "finished")
    expect_scores(ann, {"Ann": 9, "Ben": 9})
    expect(ann.locator("#absence")).to_be_hidden()


@pytest.mark.parametrize("closes_the_tab", [False, True])
def test_finds_made_offline_outlive_a_pause(visit, server, relay, connect, closes_the_tab):
    seated = server.create_room(words=WORDS, plays=False)
    host, ben = (
        connect(server, seated),
        join_room(visit(site=relay, allow=SOCKET_ERRORS), seated["code"], "Ben"),
    )
    paths = solve(host.start()["puzzle"])
    expect(ben.locator(".letter-grid")).to_be_visible()
    relay.cut()
    for word in "otter", "badger", "heron":
        drag(ben, paths[word])
    expect(ben.locator(".mark.pending")).to_have_count(3)
    host.send("pause")
    host.expect("paused")
    if closes_the_tab:
        ben.close()
        ben = ben.context.new_page()
        ben.goto(f"/r/{seated['code']}/")
    relay.websockets = "pass"
    expect(ben.get_by_role("heading", name="Paused")).to_be_visible()
    host.send("resume")
    expect_scores(ben, {"Ben": 16})


def test_players_are_told_when_a_presenter_goes_during_a_pause(visit, server, connect):
    seated = server.create_room(words=WORDS, plays=False)
    host, ben = connect(server, seated), join_room(visit(), seated["code"], "Ben")
    host.start()
    host.send("pause")
    host.expect("paused")
    host.close()
    expect(ben.locator("#absence")).to_contain_text("The host is away")
    connect(server, seated)
    expect(ben.locator("#absence")).to_be_hidden()


def test_a_host_who_was_away_gets_the_room_back_and_can_hand_it_over(visit, start_server):
    site = start_server(settings={"HOST_GRACE_SECONDS": 1})
    with contextlib.closing(Relay(site)) as relay:
        ann, ben = visit(site=relay, allow=SOCKET_ERRORS), visit(site=site)
        code = host_room(ann, name="Ann", words=WORDS)
        start_round(ann, join_room(ben, code, "Ben"))
        relay.cut()
        ben.get_by_role("button", name="Manage the room").click()
        expect(ben.locator("#seat-list li")).to_have_count(2)
        expect(ben.locator("#seat-list li", has_text="Ann").get_by_role("button")).to_have_count(0)

        relay.websockets = "pass"
        expect(ben.locator("#manage")).to_be_hidden()
        expect(ben.get_by_role("button", name="Pause")).to_be_hidden()
        ann.get_by_role("button", name="Manage the room").click()
        ann.get_by_role("button", name="Make host: Ben").click()
        ann.locator("#ask-yes").click()
        expect(ben.get_by_role("button", name="Pause")).to_be_visible()
        assert site.state(code)["owner"] == 2
        ann.close()


def test_the_podium_stays_as_it_ended(visit, server, connect):
    seated = server.create_room(words=WORDS, plays=False)
    host, page = connect(server, seated), visit(f"/r/{seated['code']}/watch/")
    ann, _, _ = (connect(server, server.join(seated["code"], name)) for name in ("Ann", "Ben", "Cy"))
    host.send("teams", count=2)
    team = ["Blue team", "Orange team"][host.expect("teams")["seats"][0]["team"] - 1]
    ann.move(path=solve(host.start()["puzzle"])["badger"])
    host.send("end")
    expect(page.locator("#verdict")).to_have_text(f"{team} wins!")
    server.join(seated["code"], "Late")
    host.send("teams", count=3)
    host.send("kick", seat=2)
    for _reloaded in False, True:
        expect(page.locator("#scores .name").first).to_have_text("Removed player 2")
        expect(page.locator("#scores .name")).to_have_count(3)
        expect(page.locator("#verdict")).to_have_text(f"{team} wins!")
        expect(page.locator("#team-scores .score")).to_have_text(["6", "0"])
        page.reload()
