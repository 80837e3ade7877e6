from datetime import timedelta

import pytest
from django.utils import timezone
from openskill.models import PlackettLuce

from games.accounts import erasure
from games.models import Move, Room, Seat
from games.models.ratings import FIRST_RATING, FastRound, Rating, RatingChange, WeekTally
from games.ratings import leaderboards
from games.ratings import services as ratings
from games.ratings.selectors import rating_of
from games.rooms.services import close_room
from tests.support.players import account, browse_as, find, guest, open_match, play_match, run_out
from tests.support.presence import drop

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("one_day")]


def rating(player):
    return rating_of(player, "search")


def week(viewer=None, days_on=0):
    return leaderboards.weekly_board(
        "search", viewer=viewer, today=timezone.now().date() + timedelta(days=days_on)
    )


def test_a_match_moves_both_ratings_as_openskill_says_and_in_that_mode_alone():
    ann, bob = guest("Ann"), guest("Bob")
    play_match(ann, bob)
    model = PlackettLuce()
    [won], [lost] = model.rate([[model.rating()], [model.rating()]])
    assert rating(ann) == pytest.approx(1000 + 40 * won.ordinal())
    assert rating(bob) == pytest.approx(1000 + 40 * lost.ordinal())
    assert rating(bob) < FIRST_RATING == rating_of(ann, "tiles") < rating(ann)


def test_ending_a_round_again_changes_nothing():
    ann, bob = guest(), guest()
    room = play_match(ann, bob)[0].room
    after = rating(ann)
    run_out(room)
    close_room(room_id=room.pk)
    assert (rating(ann), RatingChange.objects.count()) == (after, 2)


def test_private_rooms_and_computer_players_move_no_rating():
    play_match(guest(), guest(), kind=Room.Kind.PRIVATE)
    play_match(guest(), None)
    assert not Rating.objects.exists()


def test_a_computer_player_among_people_makes_no_difference():
    ann, bob, cat, dan = (guest() for _ in range(4))
    play_match(ann, bob)
    play_match(None, cat, dan)
    assert (rating(cat), rating(dan)) == (rating(ann), rating(bob))


def test_leaving_while_ahead_is_a_loss():
    ann, bob = guest(), guest()
    leaver, _ = open_match(ann, bob)
    find(leaver, 3)
    drop(leaver)
    run_out(leaver.room)
    assert rating(ann) < FIRST_RATING < rating(bob)
    assert RatingChange.objects.get(rating__player=ann).left_early


def test_when_both_leave_both_lose():
    ann, bob = guest(), guest()
    seats = open_match(ann, bob)
    for seat in seats:
        find(seat, 1)
        drop(seat)
    run_out(seats[0].room)
    assert rating(ann) == rating(bob) < FIRST_RATING
    assert [line.wins for line in week()] == [0, 0]


def test_leaving_after_completing_the_puzzle_is_not_leaving_early():
    ann, bob = guest(), guest()
    done, _ = open_match(ann, bob)
    find(done)
    drop(done)
    run_out(done.room)
    assert rating(bob) < FIRST_RATING < rating(ann)


def test_a_draw_is_nobodys_win():
    ann, bob = guest(), guest()
    play_match(ann, bob, finds=[1, 1])
    assert rating(ann) == rating(bob)
    assert [(line.place, line.wins) for line in week()] == [(1, 0), (1, 0)]


def test_beating_someone_who_deletes_their_data_in_mid_round_still_counts():
    ann, bob = guest(), guest()
    winner, _ = open_match(ann, bob)
    find(winner, 1)
    erasure.erase_player(player=bob)
    run_out(winner.room)
    assert rating(ann) > FIRST_RATING
    assert Rating.objects.count() == 1


def test_a_round_played_too_fast_is_a_loss_off_the_boards_and_shown_to_the_admin(admin_client):
    script, bob = guest("Script"), guest("Bob")
    fast, slow = open_match(script, bob)
    find(fast)
    Move.objects.filter(seat=fast).update(elapsed_ms=300)
    find(slow, 1)
    run_out(fast.room)
    assert rating(script) < FIRST_RATING < rating(bob)
    assert [line.name for line in week()] == ["Bob"]
    assert [line.name for line in leaderboards.all_time_board("search", viewer=script)] == ["Bob"]
    page = admin_client.get("/admin/games/fastround/").text
    assert "Script" in page
    assert "3 finds in the first 0.3 s" in page


def test_finds_sent_together_after_reconnecting_are_not_too_fast():
    seat, _ = open_match(guest(), guest())
    find(seat)
    Move.objects.filter(seat=seat).update(elapsed_ms=30_000)
    run_out(seat.room)
    assert not FastRound.objects.exists()


def test_the_weekly_board_counts_wins_and_starts_afresh_while_the_all_time_board_stays():
    ann, bob = account("Ann"), guest("Bob")
    for racers in [(ann, bob), (bob, ann), (bob, ann)]:
        play_match(*racers)
    assert [(line.name, line.rounds, line.wins, line.guest) for line in week()] == [
        ("Bob", 3, 2, True),
        ("Ann", 3, 1, False),
    ]
    assert week()[0].points == sum(seat.standings.get().score for seat in Seat.objects.filter(player=bob))
    assert week(days_on=7) == []
    assert [line.name for line in leaderboards.all_time_board("search", viewer=None)] == ["Bob", "Ann"]


def test_a_viewer_below_the_top_sees_their_own_place(monkeypatch):
    monkeypatch.setattr(leaderboards, "LENGTH", 1)
    racers = [guest(name) for name in ("Ann", "Bob", "Cat")]
    play_match(*racers)
    for lines in (week(racers[2]), leaderboards.all_time_board("search", viewer=racers[2])):
        assert [(line.place, line.name, line.you) for line in lines] == [(1, "Ann", False), (3, "Cat", True)]


def test_the_boards_show_no_private_name_and_no_suspended_account(client):
    ann, banned = guest("<b>Ann</b>"), account("Banned")
    play_match(ann, banned)
    ann.name = "Ann Real-Surname"
    play_match(ann, kind=Room.Kind.PRIVATE)
    banned.user.is_active = False
    banned.user.save()
    for period in ("week", "all"):
        page = client.get("/leaderboard/", {"mode": "search", "period": period})
        assert [line.name for line in page.context["lines"]] == ["<b>Ann</b>"]
        assert "&lt;b&gt;Ann" in page.text


def test_the_boards_read_neither_claims_nor_moves_nor_standings(client, django_assert_max_num_queries):
    play_match(guest(), guest())
    for period in ("week", "all"):
        with django_assert_max_num_queries(10) as made:
            assert (
                len(client.get("/leaderboard/", {"mode": "search", "period": period}).context["lines"]) == 2
            )
        assert not any(
            table in str(made.captured_queries) for table in ("games_claim", "games_move", "games_standing")
        )


@pytest.mark.parametrize("query", [{"mode": "chess"}, {"mode": "\0"}, {"period": "year"}])
def test_an_unknown_board_is_refused_with_the_choices(client, query):
    page = client.get("/leaderboard/", query)
    assert page.status_code == 400
    assert "Choose from" in page.text


def test_the_room_page_can_ask_what_the_round_did_to_the_visitors_rating(client):
    ann = guest()
    url = f"/r/{play_match(ann, guest())[0].room.code}/rating/"
    assert client.get(url).json() == {"change": None}
    change = browse_as(client, ann).get(url).json()["change"]
    assert change == {"before": 1000, "after": rating(ann), "left_early": False, "too_fast": False}


def test_a_failure_while_rating_leaves_the_round_unfinished_so_that_it_is_tried_again(monkeypatch):
    seat, _ = open_match(guest(), guest())
    find(seat, 1)
    with monkeypatch.context() as broken:
        broken.setattr(ratings, "_tally", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            run_out(seat.room)
    assert not Rating.objects.exists()
    run_out(seat.room)
    assert (RatingChange.objects.count(), WeekTally.objects.count()) == (2, 2)
