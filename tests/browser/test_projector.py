import re

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    drag,
    expect_scores,
    host_room,
    join_room,
    start_round,
)
from tests.support.grids import solve
from tests.support.server import wait_until

PROJECTOR = {"width": 1920, "height": 1080}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_the_projector_is_large_gives_nothing_away_and_runs_the_clock(visit, server):
    screen, ann = visit(viewport=PROJECTOR), visit(phone=True)
    code = host_room(screen, presents=True, words="otter, badger, lynx", scoring="everyone", seconds=120)
    expect(screen.get_by_text("Nobody yet.")).to_be_visible()
    assert screen.locator("#code").bounding_box()["height"] > PROJECTOR["height"] / 8
    assert screen.locator(".invite .qr").bounding_box()["height"] > PROJECTOR["height"] / 3
    screen.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    start_round(screen, join_room(ann, code, "Ann"))

    paths = solve(server.state(code)["puzzle"])
    drag(ann, paths["otter"])
    expect_scores(screen, {"Ann": 5})
    expect(ann.locator(".mark.found")).to_have_count(1)
    expect(screen.locator(".mark, .word-list .found")).to_have_count(0)
    expect(screen.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(ann.get_by_role("button", name="Pause")).to_be_hidden()

    press(screen, "Pause")
    expect(ann.get_by_role("heading", name="Paused")).to_be_visible()
    expect(ann.locator(".letter-grid")).to_be_hidden()
    before = ann.get_by_role("timer").text_content()
    press(screen, "Add a minute")
    expect(ann.get_by_role("timer")).to_have_text(f"{int(before[0]) + 1}{before[1:]}")
    press(screen, "Resume")
    expect(ann.locator(".letter-grid")).to_be_visible()

    press(screen, "End")
    press(screen, "End the round")
    expect(screen.locator("#verdict")).to_have_text("Ann wins!")
    expect(screen.locator(".word-list .found")).to_contain_text("×1")
    expect(screen.locator(".word-list .missed bdi")).to_have_text(["badger", "lynx"])


def test_the_host_renames_removes_locks_and_deals_names(visit, server):
    host, guest = visit(), visit()
    code = host_room(host, presents=True)
    join_room(guest, code, "Ann")
    press(host, "Manage the room")
    press(host, "Rename Ann")
    host.get_by_label("New name").fill("Annabel")
    host.keyboard.press("Enter")
    expect(guest.locator("#players bdi")).to_have_text(["Annabel"])
    assert_accessible(host)

    press(host, "Rename Annabel")
    host.get_by_label("New name").fill("\u2800")
    host.keyboard.press("Enter")
    expect(host.locator("#manage .room-error")).to_contain_text("Type a name")
    press(host, "Remove Annabel")
    press(host, "Cancel")
    host.get_by_label("Deal out names to newcomers").check()
    host.get_by_label("Lock the room").check()
    expect(guest.get_by_text("The room is locked")).to_be_visible()
    assert server.state(code)["dealt_names"] is True

    press(host, "Remove Annabel")
    press(host, "Remove")
    expect(guest.get_by_role("heading", name="The host has removed you")).to_be_visible()
    expect(host.locator("#seat-list bdi")).to_have_text(["Host"])

    press(host, "Add")
    expect(host.locator("#players small")).to_have_text(["computer"])


def test_teams_share_finds_and_win_together(visit, server, connect):
    ann = visit()
    code = host_room(ann, name="Ann", words="otter, badger, lynx", scoring="everyone")
    others = {name: connect(server, server.join(code, name)) for name in ("Ben", "Cy", "Di")}
    press(ann, "Manage the room")
    ann.locator("#team-count").select_option("2")
    press(ann, "Done")
    expect(ann.locator("#players ul").first).to_contain_text(re.compile("(Blue|Orange) teamAnn"))
    start_round(ann)

    state = server.state(code)
    paths, team = solve(state["puzzle"]), state["seats"][0]["team"]
    expect(ann.locator("#scores .you small")).to_have_text(f"{['Blue', 'Orange'][team - 1]} · you")
    for seat in state["seats"][1:]:
        others[seat["name"]].move(path=paths["badger" if seat["team"] == team else "lynx"])
    drag(ann, paths["otter"])
    expect(ann.locator(".word-list .found bdi")).to_have_text(["otter", "badger"])
    expect(ann.locator("#team-scores .score")).to_have_text(["11", "4"])
    press(ann, "End")
    press(ann, "End the round")
    expect(ann.locator("#verdict")).to_have_text(f"{['Blue', 'Orange'][team - 1]} team wins!")
    late = join_room(visit(), code, "Late")
    expect(late.locator("#verdict")).to_have_text(ann.locator("#verdict").text_content())
    expect(late.locator("#recap")).to_be_hidden()
    for page in (ann, late):
        expect(page.locator("#scores .name")).to_have_count(4)
    expect(ann.locator("#your-place")).to_have_text("Your team came 1st of 2, with 11 points.")


def test_a_class_in_teams_fits_a_small_projector(visit, server):
    screen = visit(viewport={"width": 1366, "height": 768})
    code = host_room(screen, presents=True)
    for number in range(30):
        server.join(code, f"Pupil {number}")
    press(screen, "Manage the room")
    for teams in (2, 8):
        screen.locator("#team-count").select_option(str(teams))
        expect(screen.locator("#players .team-name")).to_have_count(teams)
        expect(screen.locator("#players bdi")).to_have_count(30)
        expect(screen.locator("#players")).to_be_in_viewport(ratio=1)
        assert screen.evaluate("document.documentElement.scrollHeight") == 768


def test_the_host_stays_connected_while_changing_to_a_game_that_has_a_worksheet(visit, server, connect):
    host, hellos, held = visit(), [], []
    host.route("**/modes/tiles/widget.js", lambda route: held.append(route))
    code = host_room(host, mode="tiles")
    start, worksheet = host.get_by_text("Start the race"), host.locator(".lobby").get_by_text("Worksheet")
    expect(start).to_be_hidden()  # Until the instructions above it have come, so that it never moves.
    wait_until(lambda: host.title() and held)[0].continue_()
    expect(start).to_be_visible()
    expect(worksheet).to_be_hidden()
    guest = connect(server, server.join(code, "Ben"))
    host.on("websocket", lambda socket: socket.on("framereceived", lambda frame: hellos.append(frame)))
    host.get_by_role("link", name="Change the game").click()
    host.locator("[name=mode][value=search]").check()
    wait_until(lambda: host.title() and hellos)
    assert '"you":1' in hellos[0].replace(" ", "")

    host.get_by_label("Your words").fill("Mars\nVenus\nSaturn")
    press(host, "Play this next")
    assert guest.expect("configured")["next"]["summary"].startswith("3 words")
    expect(worksheet).to_be_visible()
    start_round(host)
    expect(host.locator(".word-list bdi")).to_have_text(["Mars", "Venus", "Saturn"])
