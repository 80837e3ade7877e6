"""Picking a name, and the PIN."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.groups import claims
from games.models import Member
from tests.support.groups import School, api

pytestmark = pytest.mark.django_db


def other_than(pin):
    return f"{(int(pin) + 1) % 10_000:04}"


def who(device, school):
    member = device.get(school.url).context.get("member")
    return member and member.name


def test_the_first_device_taps_and_the_second_needs_the_pin():
    school = School("Ann", "Zoë")
    zoe, second = school.member("Zoë"), Client()
    assert who(school.devices["Zoë"], school) == "Zoë"
    assert "Your PIN" in second.post(school.url, {"member": zoe.pk}).text
    assert "do not match" in second.post(school.url, {"member": zoe.pk, "pin": other_than(zoe.pin)}).text
    assert who(second, school) is None
    in_arabic_digits = "".join(chr(0x660 + int(digit)) for digit in zoe.pin)
    assert who(school.claim("Zoë", pin=in_arabic_digits), school) == "Zoë"
    assert who(school.devices["Zoë"], school) == "Zoë"


def test_guesses_lock_one_name_for_longer_each_time_until_the_owner_resets_it():
    school = School("Ann", "Bo")
    ann = school.member("Ann")

    def guess(member, pin):
        return api("post", f"/groups/{school.group.code}/members/{member.pk}/claim", pin=pin).status_code

    assert {guess(ann, other_than(ann.pin)) for _ in range(claims.FREE_GUESSES)} == {403}
    assert guess(ann, ann.pin) == 429
    assert guess(school.member("Bo"), school.member("Bo").pin) == 200
    Member.objects.update(locked_until=timezone.now())
    assert guess(ann, other_than(ann.pin)) == 403
    assert school.member("Ann").locked_until > timezone.now() + timedelta(seconds=100)
    school.teacher.post(f"{school.url}members/{ann.pk}/", {"action": "reset"})
    assert who(school.devices["Ann"], school) is None
    assert (guess(ann, ann.pin), guess(ann, school.member("Ann").pin)) == (403, 200)


def test_not_me_frees_the_tablet_and_a_name_that_was_tapped_by_mistake():
    school = School("Ann", "Bo")
    room = school.play({"Ann": ["otter"]})
    for device in school.devices.values():
        device.post(f"{school.url}not-me/")
    tablet = school.devices["Ann"]
    assert tablet.get(f"/r/{room.code}/results/").status_code == 403
    assert "Your PIN" in tablet.post(school.url, {"member": school.member("Ann").pk}).text
    tablet.post(school.url, {"member": school.member("Bo").pk})
    assert who(tablet, school) == "Bo"
    assert school.tallies("Bo") == {}


def test_a_hidden_roster_takes_a_typed_name_and_its_pin():
    school, device = School("Zoë Ng", "Bo", claimed=False), Client()
    school.teacher.post(f"{school.url}settings/", {"action": "save", "name": "Year 4"})
    zoe = school.member("Zoë Ng")
    assert "Zoë" not in device.get(school.url).text
    assert "Zoë" not in device.post(school.url, {"member": zoe.pk}).text
    assert api("post", f"/groups/{school.group.code}/members/{zoe.pk}/claim").status_code == 403

    def refusal(name, pin):
        return device.post(school.url, {"name": name, "pin": pin}).context["form"].errors

    for pin in "", other_than(zoe.pin):
        assert refusal("Nobody", pin) == refusal("Zoë Ng", pin)
    device.post(school.url, {"name": "zoë  ng", "pin": zoe.pin})
    assert who(device, school) == "Zoë Ng"


def test_a_tap_leads_into_the_live_room_under_the_roster_name():
    school, device = School("Ann", claimed=False), Client()
    host, _ = school.open_room()
    page = device.post(school.url, {"member": school.member("Ann").pk}, follow=True)
    assert (page.context["room"], page.context["seat"].name) == (host.room, "Ann")
    assert host.room.get_absolute_url() in device.get(school.url).text
