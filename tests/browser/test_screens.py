"""What is in sight on a projector and on a phone, in play and at the finish."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    expect_in_sight,
    expect_status,
    host_room,
    join_room,
    start_round,
    tap_ends,
)
from tests.support.grids import find_path, solve
from tests.support.players import fill_account

CLUES = {
    "otter": "Floats on its back and cracks shells",
    "badger": "Striped digger that lives in a sett",
    "heron": "Stands still in ponds on long legs",
    "marten": "Slim hunter of the pine woods",
    "lynx": "Wild cat with tufted ears",
    "beaver": "Builds dams across rivers",
    "stoat": "Turns white in winter",
    "falcon": "The fastest bird in a dive",
    "salmon": "Swims upstream to lay its eggs",
    "newt": "Small amphibian with a tail",
    "adder": "A snake with a zigzag on its back",
    "mole": "Leaves little hills on the lawn",
    "swift": "Sleeps while it flies",
    "hedgehog": "Rolls into a prickly ball",
    "raven": "The largest of the crows",
    "trout": "Speckled fish of clear streams",
    "bison": "Shaggy giant of the plains",
    "moose": "Has the widest antlers of all",
    "wren": "Tiny brown bird with a loud song",
    "toad": "Warty cousin of the frog",
}
WIDEST_NAME = "W" * 40
LINES = """element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
}"""
# Text that sticks out of the screen or of its card, unless something around it clips or scrolls it.
SPILLS = """name => {
    const spills = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        if (!text.data.includes(name) || !text.parentElement.checkVisibility()) continue;
        const range = document.createRange();
        range.selectNode(text);
        let box = range.getBoundingClientRect();
        for (let around = text.parentElement; around; around = around.parentElement) {
            const edge = around.getBoundingClientRect();
            if (getComputedStyle(around).overflowX !== "visible") box = edge;
            else if (around.matches(".card, li, body") && box.right > edge.right + 1)
                spills.push(text.parentElement.outerHTML);
        }
    }
    return spills;
}"""


def clued(count, **options):
    words = "\n".join(f"{word}\t{clue}" for word, clue in itertools.islice(CLUES.items(), count))
    return {"words": words, "column": 1, "clue_column": 2, "scoring": "everyone", "seconds": 900, **options}


def test_a_projector_shows_twenty_clues_with_their_counts_thirty_players_and_then_the_podium(
    visit, server, connect
):
    screen = visit()
    code = host_room(screen, presents=True, **clued(20))
    seats = [server.join(code, f"Pupil {number}") for number in range(30)]
    pupils = [connect(server, seat) for seat in seats[:3]]
    start_round(screen)
    grid = server.state(code)["puzzle"]["grid"]
    for pupil, words in zip(pupils, [("otter", "badger"), ("otter",), ("otter",)], strict=True):
        for word in words:
            pupil.move(path=find_path(grid, word))

    clues = screen.locator(".word-list li")
    for _ in ("as it happens", "after a reload"):
        expect(screen.locator(".word-count")).to_have_text(["3", "1", *["0"] * 18])
        expect(screen.locator(".word-progress")).to_have_text("2 of 20 found by someone")
        screen.reload()
    expect(screen.locator("#scores li")).to_have_count(30)
    expect_in_sight(clues, screen.locator("#scores li"), screen.locator(".host-controls button"))
    expect(screen.get_by_role("grid")).to_be_in_viewport(ratio=1)
    tops = [clue.bounding_box()["y"] for clue in clues.all()]
    assert min(tops[:2]) >= max(tops[2:])
    assert clues.first.evaluate("clue => parseFloat(getComputedStyle(clue).fontSize)") >= 14
    expect(screen.locator(".mark")).to_have_count(0)
    assert "otter" not in screen.content()
    assert_accessible(screen)

    screen.get_by_role("button", name="End", exact=True).click()
    screen.get_by_role("button", name="End the round").click()
    expect(screen.locator("#verdict")).to_have_text("Pupil 0 wins!")
    expect_in_sight(screen.locator("#podium li"), screen.locator("#scores li"))
    expect(screen.locator(".finish .button:visible")).to_have_text(["Play again", "Results", "More"])
    screen.get_by_text("More", exact=True).click()
    expect_in_sight(screen.locator("#more .button"))
    assert_accessible(screen)


@pytest.mark.parametrize(
    ("tied", "said"),
    [(2, ""), (4, "\u2068Pupil 3\u2069 and \u2068Pupil 4\u2069 came 2nd too."), (8, "6 more came 2nd too.")],
)
def test_a_tie_for_the_last_step_leaves_nobody_out(visit, server, connect, tied, said):
    seated = server.create_room(plays=False, words="otter, badger, lynx", scoring="everyone")
    code, host = seated["code"], connect(server, seated)
    *pupils, last = [connect(server, server.join(code, f"Pupil {number}")) for number in range(tied + 2)]
    paths = solve(host.start()["puzzle"])
    for pupil in pupils:
        pupil.move(path=paths["otter"])
    pupils[0].move(path=paths["badger"])
    last.move(path=paths["lynx"])
    host.send("end")
    screen = visit(f"/r/{code}/watch/")
    expect(screen.locator("#podium .name")).to_have_text(["Pupil 0", "Pupil 1", "Pupil 2"])
    expect(screen.locator("#also-placed")).to_have_text(said)
    assert screen.locator(".latecomers strong").evaluate(LINES) == 1
    expect_in_sight(screen.locator(".latecomers, .race-aside a"))


def test_a_player_removed_from_a_team_has_a_dash_for_a_place_wherever_it_is_shown(visit, server, connect):
    seated = server.create_room(plays=False, words="otter, badger")
    code, host = seated["code"], connect(server, seated)
    ann, *_ = [connect(server, server.join(code, name)) for name in ("Ann", "Ben", "Cy")]
    host.send("teams", count=2)
    ann.move(path=solve(host.start()["puzzle"])["otter"])
    host.send("kick", seat=2)
    host.send("end")
    page = visit(f"/r/{code}/watch/")
    place = page.locator(".scoreboard li", has_text="Removed player 2").locator(".place")
    expect(place).to_have_text("\N{EN DASH}")
    page.goto(f"/r/{code}/replay/1/")
    expect(place).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(place).to_have_text("\N{EN DASH}")
    page.goto(f"/r/{code}/results/?seat=2")
    expect(page.locator("dt:text-is('Rank') + dd")).to_have_text("\N{EN DASH}")


def test_a_projector_draws_a_bar_for_each_of_a_throng_who_has_no_lane(visit, server):
    screen = visit()
    code = host_room(screen, presents=True, words="otter, lynx")
    for number in range(60):
        server.join(code, f"Fan {number}")
    start_round(screen)
    expect(screen.locator("#scores li")).to_have_count(32)
    expect_in_sight(screen.locator("#scores li"), screen.locator("#skyline"))
    assert screen.locator("#skyline path").get_attribute("d").count("M") == 28


def test_a_phone_shows_twelve_clues_and_separate_chips_then_what_the_last_player_found_and_can_practise(
    visit, server, connect
):
    seated = server.create_room(**clued(12, size=11))
    code, host = seated["code"], connect(server, seated)
    rivals = [host, *(connect(server, server.join(code, f"Rival number {n}")) for n in range(5))]
    phone = join_room(visit(phone=True), code, "Nadia")
    grid = host.start()["puzzle"]["grid"]
    for rival in rivals:
        rival.move(path=find_path(grid, "badger"))

    expect(phone.locator("#scores .score")).to_have_text(["6", "6", "0"])
    expect_in_sight(phone.locator(".word-list li"), phone.locator("#scores li"))
    assert phone.get_by_role("gridcell").first.bounding_box()["width"] >= 24
    chips = [chip.bounding_box() for chip in phone.locator("#scores li").all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in itertools.pairwise(chips))
    board = phone.get_by_role("grid").bounding_box()
    tap_ends(phone, find_path(grid, "otter"))
    expect(phone.locator("#scores .you .score")).to_have_text("5")
    expect_in_sight(phone.locator(".word-list li:not(.found)"))
    assert phone.get_by_role("grid").bounding_box() == board

    host.send("end")
    expect(phone.locator(".finish h2").first).to_have_text("You found 1 word!")
    expect(phone.locator("#your-place")).to_have_text("You scored 5 points.")
    expect(phone.locator("#recap-found li")).to_have_text(["otter"])
    expect(phone.locator("#recap-missed li").first).to_have_text("heron" + CLUES["heron"])
    expect_in_sight(phone.locator("#recap li"), practise := phone.get_by_role("button", name="Practise"))
    assert_accessible(phone)
    with phone.expect_popup() as tab:
        practise.click()
    expect(tab.value.locator(".word-list bdi")).to_have_text(list(CLUES.values())[1:12])
    expect_status(phone, "finished")


def test_a_host_on_a_phone_has_the_code_and_the_controls_in_sight_and_is_shown_that_a_list_goes_on(visit):
    phone = visit(phone=True)
    code = host_room(phone, **clued(20))
    expect_in_sight(phone.get_by_text(code, exact=True).last, phone.get_by_text("Start the race"))
    phone.get_by_role("link", name="Invite").click()
    expect_in_sight(phone.get_by_role("button", name="Copy the link"))
    start_round(phone)
    expect(phone.locator(".play-panel")).to_have_attribute("data-scrolls", "")
    pause = phone.get_by_role("button", name="Pause")
    expect_in_sight(pause, phone.locator("#title, #sound, #clock"))
    assert_accessible(phone)
    pause.click()
    expect(phone.get_by_role("heading", name="Paused")).to_be_visible()
    expect_in_sight(phone.locator(".host-controls button"))


def test_the_last_of_a_class_to_join_sees_their_name_and_then_every_teams(visit, server, connect):
    seated = server.create_room(plays=False, words="otter")
    host = connect(server, seated)
    for number in range(29):
        server.join(seated["code"], f"Pupil {number}")
    phone = join_room(visit(phone=True), seated["code"], "Pupil 1")
    expect_in_sight(phone.get_by_text("You are playing as Pupil 1 2"))
    assert_accessible(phone)
    host.send("teams", count=3)
    host.start()
    names = phone.locator("#team-scores .name")
    expect(names).to_have_text(["Blue", "Orange", "Green"])
    assert names.evaluate_all("names => names.filter((name) => name.scrollWidth > name.clientWidth)") == []


def test_a_tile_race_speaks_of_touches_on_a_phone_until_a_key_is_pressed(visit):
    phone = visit(phone=True)
    host_room(phone, mode="tiles")
    start_round(phone)
    expect_in_sight(phone.get_by_text("Tap a placed one"))
    expect(phone.get_by_text("Arrows move")).to_be_hidden()
    phone.keyboard.press("ArrowRight")
    expect(phone.get_by_text("Arrows move")).to_be_visible()


def test_a_hunts_results_run_down_a_phones_page_under_the_board(visit, server, connect):
    seated = server.create_room(mode="hunt")
    host, phone = connect(server, seated), join_room(visit(phone=True), seated["code"], "Ann")
    host.start()
    expect_status(phone, "playing")
    host.send("end")
    expect(phone.locator("#recap-missed li")).to_have_count(5)
    phone.get_by_text("Rarer words").click()
    (last := phone.locator(".hunt-words details").last.locator("button").last).click()
    expect_in_sight(last, phone.get_by_role("grid"))
    scrolling = "parts => parts.filter((part) => part.scrollTop).length"
    assert phone.locator("#stage *").evaluate_all(scrolling) == 0


def test_a_host_whose_friends_turn_out_to_be_a_class_lets_everyone_score_with_one_press(visit, server):
    host = visit()
    code = host_room(host, words="otter, lynx")
    mend = host.get_by_role("button", name="Let everyone score")
    expect(host.get_by_text("Start the race")).to_be_visible()
    expect(mend).to_be_hidden()
    for number in range(9):
        server.join(code, f"Pupil {number}")
    mend.click()
    expect(host.locator("#next-summary")).to_contain_text("everyone finds them all")
    expect(host.locator("#next-summary")).to_contain_text("2 words")
    expect(mend).to_be_hidden()


def test_whoever_stays_wins_a_match_and_the_leaver_is_named_instead_of_given_a_step(
    start_server, visit, connect
):
    server = start_server(settings={"MATCH_WAIT_SECONDS": 3600})
    leaver = connect(server, server.post("/matches", name="Lee", mode="search"))
    page = visit("/", site=server)
    page.get_by_label("Nickname").fill("Ann")
    page.get_by_role("button", name="Play now").click()
    expect(page.locator("#players bdi")).to_have_text(["Lee", "Ann"])
    server.python("Room.objects.update(created_at='2020-01-01T00:00Z', due_at='2020-01-01T00:00Z')")
    leaver.move(path=next(iter(solve(leaver.expect("started")["puzzle"]).values())))
    leaver.close()
    expect(page.locator("#scores small").first).to_have_text("away")
    server.python(
        "from django.utils.timezone import now\n"
        "Round.objects.update(ends_at=now()); Room.objects.update(due_at=now())"
    )
    expect(page.locator("#verdict")).to_have_text("Ann wins!")
    expect(page.locator("#forfeits")).to_have_text("Lee left before the end.")
    expect(page.locator("#podium .name")).to_have_text(["Ann"])


def test_the_widest_name_fits_every_page(start_server, visit):
    server = start_server()
    phone = visit("/account/sign-up/", phone=True, site=server)

    def check():
        for page in pages:
            assert page.evaluate(SPILLS, WIDEST_NAME[:10]) == [], page.url
            assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], (
                page.url
            )

    fill_account(phone, WIDEST_NAME)
    phone.get_by_role("button", name="Create account").click()
    expect(phone).to_have_url("/profile/")
    code = host_room(phone, name=WIDEST_NAME, words="otter")
    guest = join_room(visit(phone=True, site=server), code, WIDEST_NAME)
    pages = [phone, guest, visit(f"/r/{code}/watch/", site=server)]
    expect(guest.get_by_text("Waiting for").first).to_be_visible()
    check()
    phone.get_by_role("button", name="Manage the room").click()
    check()
    phone.get_by_role("button", name="Done").click()
    start_round(*pages)
    check()
    tap_ends(phone, find_path(server.state(code)["puzzle"]["grid"], "otter"))
    for page in pages:
        expect(page.locator("#verdict")).to_contain_text("wins!")
    check()

    pages = [phone]
    phone.goto("/daily/search/")
    phone.locator("main .button.primary").click()
    expect_status(phone, "playing")
    server.python(
        "from games.rooms.services import close_room\n"
        "close_room(room_id=Room.objects.get(kind='daily').pk)\n"
        "player = Player.objects.get(user__isnull=False)\n"
        "Rating.objects.create(player=player, mode='search', name=player.name, mu=25, sigma=3, rounds=9)"
    )
    results = f"/r/{code}/results/"
    paths = [results, f"{results}?seat=1", f"{results}?goal=1", f"/r/{code}/replay/1/", "/", "/match/"]
    accounts = ["/profile/", "/account/password/", "/account/delete/"]
    for path in [*paths, *accounts, "/daily/", "/daily/search/", "/leaderboard/?period=all"]:
        assert phone.goto(path).ok, path
        check()
    expect(phone.locator("main")).to_contain_text(WIDEST_NAME)
