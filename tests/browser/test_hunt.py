from urllib.parse import quote

from playwright.sync_api import expect

from solvers.boggle import find_words
from solvers.dictionary import Dictionary, vocabulary_of
from solvers.lexicon import english
from solvers.verify import trace_word
from tests.support.browser import (
    assert_accessible,
    cell,
    centre,
    drag,
    expect_scores,
    expect_status,
    host_room,
    join_room,
    start_round,
    touch,
)


def short_words(server, code):
    """One-point words with their paths, found as any player with a solver could."""
    grid = [[letter.upper() for letter in row] for row in server.state(code)["puzzle"]["grid"]]
    words = sorted(word for word in find_words(grid, english()) if len(word) == 4)
    return [(word, trace_word(grid, word, diagonals=True).path) for word in words]


def chips(page, heading):
    return page.get_by_role("list", name=heading, exact=True).locator("bdi")


def type_word(page, word):
    page.keyboard.type(word.lower())
    page.keyboard.press("Enter")


def test_two_players_swipe_tap_and_type_and_then_see_who_found_what(visit, server):
    ann = visit()
    code = host_room(ann, name="Ann", mode="hunt", seconds=900)
    bob = join_room(visit(phone=True), code, "Bob")
    start_round(ann, bob)
    (shared, shared_path), (typed, _), (dragged, dragged_path), (tapped, tapped_path) = short_words(
        server, code
    )[:4]

    for word in (shared, typed):
        type_word(ann, word)
        expect(ann.locator("#say")).to_have_text(f"{word}: 1 point")
    for word, refusal in [("at", "Too short"), ("zzzzz", "not on the board"), (typed, "already")]:
        type_word(ann, word)
        expect(ann.locator("#say")).to_contain_text(refusal)
    drag(ann, dragged_path)
    expect(chips(ann, "Found")).to_have_text([dragged, typed, shared])

    touch(bob, *([centre(bob, at)] for at in shared_path))
    expect(chips(bob, "Found")).to_have_text([shared])
    for at in tapped_path:
        cell(bob, at).tap()
    expect(bob.get_by_label("Your word", exact=True)).to_have_value(tapped.replace("QU", "Qu"))
    bob.get_by_role("button", name="Enter").tap()
    expect(chips(bob, "Found")).to_have_text([tapped, shared])
    bob.reload()
    expect(chips(bob, "Found")).to_have_text([tapped, shared])
    expect_scores(ann, {"Ann": 3, "Bob": 2})
    assert_accessible(bob)

    ann.locator("[data-command=end]").click()
    ann.get_by_role("button", name="End the round").click()
    expect_status(bob, "finished")
    expect_scores(ann, {"Ann": 2, "Bob": 1})
    expect(bob.get_by_label("Your word", exact=True)).to_be_hidden()
    expect(bob.get_by_role("button", name=f"{shared}, cancelled, found by Ann and Bob")).to_be_visible()
    expect(chips(bob, "Found by others")).to_have_count(2)

    best = next(
        it for it in server.state(code)["answers"] if it["word"] not in (shared, typed, dragged, tapped)
    )
    expect(chips(bob, "Best words missed").first).to_have_text(best["word"])
    chips(bob, "Best words missed").first.tap()
    points = " ".join(f"{column + 0.5},{row + 0.5}" for row, column in best["path"])
    expect(bob.locator(".mark polyline")).to_have_attribute("points", points)
    bob.get_by_text("Rarer words").tap()
    expect(chips(bob, "Rarer words").first).to_be_visible()
    assert_accessible(bob)


def test_a_presenting_host_sees_public_finds_and_cannot_play(visit, server, connect):
    host = visit()
    code = host_room(host, mode="hunt", presents=True, scoring="first", seconds=900)
    player = connect(server, server.join(code, "Cy"))
    start_round(host)
    word, _ = short_words(server, code)[0]
    assert player.move(word=word)["ok"]
    expect(host.get_by_role("button", name=f"{word}, 1 point, found by Cy")).to_be_visible()
    expect(host.get_by_label("Your word", exact=True)).to_have_count(0)
    expect(host.locator(".letter-grid.enabled")).to_have_count(0)


def test_a_german_hunt_takes_umlauts_and_links_a_missed_word_to_its_meaning(visit, server):
    ann = visit(phone=True)
    code = host_room(ann, name="Ann", mode="hunt", language="de", size=6, seconds=900)
    start_round(ann)
    grid = [[letter.upper() for letter in row] for row in server.state(code)["puzzle"]["grid"]]
    german = vocabulary_of(Dictionary(language="de", fold=True))
    # A board without an umlaut is rare but possible, so any word will do then.
    words = find_words(grid, german.lexicon)
    spellings = german.words.spellings(words) or {word: [word] for word in words}
    written = spellings[min(spellings)]
    ann.get_by_label("Your word", exact=True).fill(written[0].lower())
    expect(ann.locator(".mark polyline")).to_have_count(1)
    ann.keyboard.press("Enter")
    expect(chips(ann, "Found")).to_have_text([" / ".join(written)])

    ann.locator("[data-command=end]").click()
    ann.get_by_role("button", name="End the round").click()
    expect_status(ann, "finished")
    chips(ann, "Your words").first.tap()
    expect(ann.get_by_role("link", name="Meaning")).to_have_attribute(
        "href", f"https://en.wiktionary.org/w/index.php?search={quote(written[0].lower())}"
    )
    assert_accessible(ann)
