"""A class with its teacher, and what it plays, made through the services on the `db` fixture."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.challenges import services as challenges
from games.groups import services as groups
from games.progress.selectors import progress_of
from games.rooms import commands, presence, seats
from games.rooms import services as rooms
from games.rooms.rules import rules_of
from tests.support.players import browse_as, guest, skip_countdown
from tests.support.rooms import WORDS, latest_round, move, start


class School:
    """`teacher` and each of `devices` are browsers."""

    def __init__(self, *names, claimed=True):
        self.owner = guest("Teacher")
        self.teacher = browse_as(Client(), self.owner)
        self.group = groups.create_group(owner=self.owner, name="Year 4", members=names)
        self.url = self.group.get_absolute_url()
        self.devices = {name: self.claim(name) for name in names if claimed}

    def member(self, name):
        return self.group.members.get(name=name)

    def claim(self, name, **fields):
        device = Client()
        assert device.post(self.url, {"member": self.member(name).pk, **fields}).status_code == 302
        return device

    def open_room(self, *present, **options):
        """The teacher's seat, and by name the connected seats of those present."""
        options = {"words": WORDS, "scoring": "everyone"} | options
        host = rooms.create_room(
            player=self.owner, name="Teacher", mode="search", options=options, plays=False, group=self.group
        )
        taken = {n: seats.join_room(room=host.room, player=self.member(n).player, name="") for n in present}
        for seat in taken.values():
            arrive(seat)
        return host, taken

    def play(self, finds, **options):
        """A live round, in which each of those named finds their words."""
        host, taken = self.open_room(*finds, **options)
        start(host)
        for name, words in finds.items():
            find_words(taken[name], words)
        commands.end(host=host)
        return host.room

    def set_homework(self, *, mode="search", options=None, **choices):
        choices = {"closes_at": timezone.now() + timedelta(days=7), "timed": False} | choices
        options = {"words": WORDS} if options is None else options
        return challenges.create_challenge(
            owner=self.owner, mode=mode, options=options, group=self.group, **choices
        )

    def begin(self, homework, name):
        return begin(homework, self.member(name).player)

    def tallies(self, name, **filters):
        """By word, (met, found)."""
        words = progress_of(self.group, **filters).members[self.member(name)]
        return {word: (tally.met, tally.found) for word, tally in words.items()}


def arrive(seat):
    presence.arrive(room_id=seat.room_id, token=seats.issue_token(seat=seat), process="test")


def begin(challenge, player):
    """The connected seat of a go that is past its countdown."""
    seat = challenges.start_attempt(challenge=challenge, player=player)
    arrive(seat)
    skip_countdown(seat.room)
    return seat


def find_words(seat, words):
    goals = {goal.key: goal for goal in rules_of(latest_round(seat.room)).goals()}
    for word in words:
        assert move(seat, goals[word].move)["ok"]


def api(method, path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    send = getattr(Client(headers=headers), method)
    return (
        send(f"/api/v1{path}", body, content_type="application/json")
        if body or method == "post"
        else send(f"/api/v1{path}")
    )


def clued(clues):
    """A word search's options, for these words and their clues."""
    return {
        "words": "\n".join(f"{word}\t{clue}" for word, clue in clues.items()),
        "column": 1,
        "clue_column": 2,
    }
