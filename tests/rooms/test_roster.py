import pytest
from django.db import transaction

from games.rooms import commands
from games.rooms.seats import join_room
from tests.support import players, rooms

pytestmark = pytest.mark.django_db


def join(host, name):
    return join_room(room=host.room, player=players.guest(name), name=name)


def test_a_join_that_was_rolled_back_leaves_no_seat_and_takes_no_name():
    (host,) = rooms.open_room("Ann")
    with transaction.atomic():
        join(host, "Bob")
        transaction.set_rollback(True)
    commands.lock(host=host, locked=False)  # Its event has the `seq` that Bob's had.
    bob = join(host, "Bob")
    assert (bob.number, bob.name) == (2, "Bob")
    assert [seat["name"] for seat in rooms.state(host)["seats"]] == ["Ann", "Bob"]


def test_a_join_sees_every_change_since_the_last_one():
    host, bob, cy = rooms.open_room("Ann", "Bob", "Cy")
    commands.rename(host=host, seat=bob.number, name="Di")
    commands.kick(host=host, seat=cy.number)
    assert [(seat.number, seat.name) for seat in (join(host, "Cy"), join(host, "Di"))] == [
        (4, "Cy"),
        (5, "Di 2"),
    ]
