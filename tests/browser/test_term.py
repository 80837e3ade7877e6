"""A teacher's fortnight, a friend against a ghost, and a challenge in another site's page."""

import functools
import http.server
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    create_room,
    drag,
    expect_scores,
    expect_status,
    open_search,
    start_round,
)
from tests.support.grids import find_path

WORDS = ["otter", "badger", "heron"]
GRID = """rows => rows.map((row) => [...row.children].map((cell) => cell.textContent))"""


def paths_on(page):
    """A group's room shows its puzzle to nobody else, so this reads the page."""
    expect(page.locator(".letter-grid")).to_be_visible()
    grid = page.locator(".letter-grid [role=row]").evaluate_all(GRID)
    return functools.partial(find_path, grid)


def find(page, *words):
    expect_status(page, "playing")
    path = paths_on(page)
    for word in words:
        score = page.locator("#scores .you .score")
        before = int(score.inner_text())
        drag(page, [path(word)[0], path(word)[-1]])
        expect(score).to_have_text(str(before + len(word)))


def test_a_teachers_fortnight(visit):
    teacher = visit("/me/", timezone_id="Asia/Tokyo")
    teacher.get_by_role("link", name="New list").click()
    teacher.get_by_label("Title").fill("River")
    teacher.locator("[name=words]").fill(", ".join(WORDS))
    expect(teacher.locator("word-list")).to_contain_text("3 words")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Save the list").click()
    expect(teacher.locator("h1")).to_have_text("River")
    assert_accessible(teacher)

    teacher.goto("/g/new/")
    teacher.get_by_label("Its name").fill("Year 4")
    teacher.get_by_label("Names").fill("Zoë\nBo\nمريم")
    teacher.get_by_role("button", name="Make the group").click()
    link = teacher.get_by_label("The link", exact=True).input_value()
    assert_accessible(teacher)
    zoe = visit(link, phone=True, timezone_id="Europe/London", locale="en-GB")
    assert_accessible(zoe)
    zoe.get_by_role("button", name="Zoë").click()
    expect(zoe.locator("h1")).to_have_text("Hello, Zoë")

    teacher.get_by_label("Words").select_option(label="River")
    teacher.get_by_role("button", name="Host a race").click()
    create_room(teacher, audience="With a class")
    zoe.get_by_role("link", name="Join the live race").click()
    expect(teacher.locator("#players")).to_contain_text("Zoë")
    assert_accessible(teacher)
    start_round(teacher, zoe)
    find(zoe, "otter")
    teacher.locator("[data-command=end]").click()
    teacher.get_by_role("button", name="End the round").click()
    zoe.get_by_role("link", name="Back to your group").click()

    teacher.goto(link)
    teacher.get_by_label("Words").select_option(label="River")
    teacher.get_by_role("button", name="Set homework").click()
    teacher.get_by_label("Due", exact=True).fill("2041-01-07T18:00")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Set it").click()
    expect(zoe.locator("#now")).to_contain_text(re.compile(r"Due Mon,? 7 Jan,? 0?9:00"))
    assert_accessible(zoe)
    zoe.get_by_role("button", name="Start").click()
    find(zoe, "otter")
    expect(zoe.locator("#clock")).to_be_hidden()
    assert_accessible(zoe)
    zoe.get_by_role("link", name="Leave it for later").click()
    expect(teacher.locator("#states li", has_text="Zoë")).to_contain_text("Begun")
    assert_accessible(teacher)

    at_home = visit(link)
    at_home.get_by_role("button", name="Zoë").click()
    at_home.get_by_label("Your PIN").fill(zoe.locator("details .mono").text_content())
    at_home.get_by_role("button", name="That’s me").click()
    at_home.goto(link)
    at_home.get_by_role("button", name="Carry on").click()
    expect_scores(at_home, {"Zoë": 5})
    find(at_home, "badger")
    at_home.get_by_text("Finish now").click()
    at_home.get_by_role("button", name="Yes, finish").click()
    expect(at_home.locator("main")).to_contain_text("The answers are shown here once it is due.")
    expect(teacher.locator("#states li", has_text="Zoë")).to_contain_text("Finished")
    teacher.get_by_role("link", name="Change the date").click()
    expect(teacher.get_by_label("Due", exact=True)).to_have_value("2041-01-07T18:00")

    teacher.goto(f"{link}progress/")
    expect(teacher.locator("#hardest bdi")).to_have_text(["heron", "badger"])
    cells = teacher.locator("tr", has_text="Zoë").locator("td")
    expect(cells).to_have_text(["50%", "0/2", re.compile("^1/2"), re.compile("^2/2")])
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Race on these").click()
    expect(teacher.locator("#next-summary")).to_contain_text("2 words")

    zoe.get_by_role("button", name="Practise these words").click()
    find(zoe, "heron", "badger")
    zoe.get_by_role("link", name="Back to your group").click()
    expect(zoe.locator("dt:text-is('To learn') + dd")).to_have_text("0")
    teacher.goto("/me/")
    expect(teacher.locator("#rooms li")).to_have_count(2)
    assert_accessible(teacher)


def test_a_friend_races_a_ghost(visit, server):
    ann = visit()
    open_search(ann, server, words=", ".join(WORDS), name="Ann")
    find(ann, "otter")
    expect(ann.locator("#clock")).to_have_text(re.compile(r"^2:[0-4]\d$"))
    find(ann, "badger")
    ann.locator("[data-command=end]").click()
    ann.get_by_role("button", name="End the round").click()
    with ann.expect_popup() as opened:
        ann.get_by_role("button", name="Beat my score").click()
    link = opened.value.get_by_label("The link", exact=True).input_value()

    friend = visit(link, phone=True)
    expect(friend.locator("main")).to_contain_text("Can you beat 11 points?")
    assert_accessible(friend)
    friend.get_by_label("Your name").fill("Bo")
    friend.get_by_role("button", name="Play").click()
    expect_scores(friend, {"Ann": 5, "Bo": 0})
    expect_scores(friend, {"Ann": 11, "Bo": 0})
    expect(friend.locator("#stage")).to_contain_text("0 of 3 found")
    find(friend, *WORDS)
    friend.get_by_role("link", name="See how you compare").click()
    expect(friend.locator("#ranking tbody th")).to_have_text(["Bo", "Ann"])
    expect(friend.locator("#comparison tr", has_text="heron").locator("td").last).to_have_text("\N{EN DASH}")
    assert_accessible(friend)


@pytest.fixture
def schools_site(tmp_path):
    """Serves `tmp_path` as `localhost`, which to a browser is another site than 127.0.0.1."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        site.url = f"http://localhost:{site.server_port}"
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


def test_a_challenge_is_played_in_another_sites_page_without_cookies(visit, browser, schools_site, tmp_path):
    teacher = visit("/c/new/")
    teacher.locator("[name=search-words]").fill(", ".join(WORDS))
    expect(teacher.locator("word-list")).to_contain_text("3 words")
    teacher.get_by_role("button", name="Set it").click()
    snippet = teacher.locator("#snippet").text_content()
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{snippet}')

    with browser.new_context(reduced_motion="reduce", viewport={"width": 1000, "height": 800}) as context:
        page = context.new_page()
        page.goto(schools_site.url)
        frame = page.frames[1]
        frame.mouse = page.mouse
        frame.get_by_label("Your name").fill("Zoë")
        frame.get_by_role("button", name="Play").click()
        find(frame, "otter")

        page.goto(schools_site.url)
        frame = page.frames[1]
        frame.mouse = page.mouse
        frame.get_by_role("button", name="Carry on").click()
        find(frame, "badger", "heron")
        frame.get_by_role("button", name="See how you compare").click()
        expect(frame.locator("#ranking .you")).to_contain_text("Zoë")
        assert context.cookies() == []
    teacher.reload()
    expect(teacher.locator("#ranking tbody th")).to_have_text(["Zoë"])


def test_not_me_a_new_pin_and_removal_each_take_an_open_room_away(visit):
    teacher = visit("/g/new/")
    teacher.get_by_label("Its name").fill("Year 4")
    teacher.get_by_label("Names").fill("Zoë\nBo")
    teacher.get_by_role("button", name="Make the group").click()
    link = teacher.url
    teacher.get_by_role("button", name="Host a race").click()
    create_room(teacher, audience="With a class")
    expect_status(teacher, "lobby")
    office = teacher.context.new_page()

    def seated(name, pin=None):
        page = visit(link)
        page.get_by_role("button", name=name).click()
        if pin:
            page.get_by_label("Your PIN").fill(pin)
            page.get_by_role("button", name="That’s me").click()
        expect(page.locator("#players")).to_contain_text(name)
        return page

    def manage(name, action):
        office.goto(f"{link}members/")
        office.get_by_role("link", name=name, exact=True).click()
        office.locator(f"button[value={action}]").evaluate("button => button.form.requestSubmit(button)")
        expect(office.locator(".messages")).to_be_visible()

    lost = "This page has lost its seat"
    tablet, bo = seated("Zoë"), seated("Bo")
    other_tab = tablet.context.new_page()
    other_tab.goto(link)
    pin = other_tab.locator("details .mono").text_content()
    other_tab.get_by_role("button", name="Not me").click()
    expect(tablet.get_by_text(lost)).to_be_visible()

    zoe = seated("Zoë", pin)
    manage("Zoë", "reset")
    expect(zoe.get_by_text(lost)).to_be_visible()
    expect(bo.get_by_text(lost)).to_be_hidden()
    manage("Bo", "remove")
    expect(bo.get_by_text(lost)).to_be_visible()
    expect_status(teacher, "lobby")
