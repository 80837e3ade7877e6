"""What owners do to a group, and what becomes of its data."""

import html
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.errors import NotAllowed
from games.groups import services
from games.groups.selectors import live_room
from games.models import Group, Player, Presence, Room, WordRecord
from games.rooms import commands, deadlines
from games.rooms.seats import join_room
from tests.support.groups import School, api, arrive, find_words
from tests.support.players import guest
from tests.support.rooms import WORDS

pytestmark = pytest.mark.django_db


def stored():
    return repr([list(model.objects.values()) for model in apps.get_app_config("games").get_models()])


def busy_school():
    school = School("Annika", "Boris")
    school.room = school.play({"Annika": ["otter"], "Boris": ["heron"]})
    find_words(school.begin(school.set_homework(), "Annika"), WORDS)
    school.devices["Boris"].post(f"{school.url}practice/")
    return school


def test_a_pasted_roster_numbers_a_repeated_name_and_says_so(client):
    page = client.post("/g/new/", {"name": "4B", "roster": "Name\nSam\nمريم\nSam"}, follow=True)
    assert list(Group.objects.get().members.order_by("pk").values_list("name", flat=True)) == [
        "Sam",
        "مريم",
        "Sam 2",
    ]
    assert "the name was taken: Sam 2" in page.text
    assert "were left out: Name" in page.text


def test_a_bad_name_is_pointed_out_and_the_roster_is_kept(client):
    page = client.post("/g/new/", {"name": "4B", "roster": "Sam\n" + "x" * 200})
    assert "Name 2, “xxx" in page.text
    assert "Sam\n" in page.text
    assert not Group.objects.exists()


def test_a_group_holds_its_limit_of_members_and_no_more():
    names = [f"Pupil {number}" for number in range(services.MAX_MEMBERS + 1)]
    assert "at most" in api("post", "/groups", name="All", members=names).json()["detail"]
    assert len(api("post", "/groups", name="All", members=names[1:]).json()["members"]) >= 500


def test_a_new_name_shows_in_past_results():
    school = busy_school()
    school.teacher.post(
        f"{school.url}members/{school.member('Annika').pk}/", {"action": "rename", "name": "Nika"}
    )
    assert "Nika" in school.teacher.get(f"/r/{school.room.code}/results/").text
    assert "Annika" not in stored()


def test_a_removed_member_leaves_no_name_and_the_others_keep_their_record():
    school = busy_school()
    before = school.tallies("Boris")
    school.teacher.post(f"{school.url}members/{school.member('Annika').pk}/", {"action": "remove"})
    assert "Annika" not in stored()
    assert school.tallies("Boris") == before
    assert school.devices["Annika"].get(f"/r/{school.room.code}/").status_code == 403
    assert "Former player" in school.teacher.get(f"/r/{school.room.code}/results/").text


def test_an_invitation_makes_one_more_owner_who_can_be_removed_again():
    school, colleague = busy_school(), Client()
    link = html.unescape(
        re.search(r'data-copy="([^"]+)"', school.teacher.get(f"{school.url}settings/").text)[1]
    )
    assert colleague.get(link).status_code == 200
    assert school.group.owners.count() == 1
    colleague.post(link)
    assert Client().post(link).status_code == 404
    pages = [f"{school.url}progress/", f"/r/{school.room.code}/results.csv", f"/r/{school.room.code}/"]
    assert {colleague.get(page).status_code for page in pages} == {200}
    second = school.group.owners.exclude(pk=school.owner.pk).get()
    school.teacher.post(f"{school.url}settings/", {"action": "remove-owner", "owner": second.pk})
    assert {colleague.get(page).status_code for page in pages} == {403}
    last = school.teacher.post(f"{school.url}settings/", {"action": "remove-owner", "owner": school.owner.pk})
    assert last.status_code == 409


def test_an_archived_group_keeps_its_record_and_plays_nothing():
    school = busy_school()
    homework = school.set_homework()
    school.teacher.post(f"{school.url}settings/", {"action": "archive"})
    assert "Annika" in school.teacher.get(f"{school.url}progress/").text
    assert "Annika" not in Client().get(school.url).text
    assert school.devices["Boris"].post(homework.get_absolute_url()).status_code == 409
    school.teacher.post(f"{school.url}settings/", {"action": "restore"})
    assert school.devices["Boris"].post(homework.get_absolute_url()).status_code == 302


@pytest.mark.parametrize("how", ["settings", "own data"])
def test_deleting_a_group_or_its_only_owner_leaves_nothing_of_it(how):
    school = busy_school()
    if how == "settings":
        school.teacher.post(f"{school.url}settings/", {"action": "delete"})
    else:
        school.teacher.post("/account/delete/", {"sure": "on"})
    assert not Group.objects.exists()
    assert not [name for name in ("Annika", "Boris", "Year 4") if name in stored()]
    assert not WordRecord.objects.exists()
    assert school.devices["Boris"].get("/me/").status_code == 200
    assert school.teacher.get(f"/r/{school.room.code}/results/").status_code == 403


def test_clean_up_takes_no_owner_member_or_record():
    school = busy_school()
    idle = School("Cy")
    before = school.tallies("Annika")
    long_ago = timezone.now() - timedelta(days=4000)
    Room.objects.update(created_at=long_ago, active_at=long_ago)
    Player.objects.update(**{f.name: long_ago for f in Player._meta.fields if f.name.endswith("_at")})
    for _ in range(2):
        call_command("cleanup", verbosity=0)
    assert school.tallies("Annika") == before
    assert idle.group.owners.get() == idle.owner
    assert idle.member("Cy").player
    assert "Annika" in school.teacher.get(f"/r/{school.room.code}/results/").text


def test_the_download_has_lists_groups_records_and_challenges():
    school = busy_school()
    school.teacher.post("/lists/new/", {"words": "lynx, stoat"})
    data = school.teacher.get("/account/data.json").json()
    assert "stoat" in str(data["lists"])
    assert len(data["challenges"]) == 1
    annika = data["groups"][0]["members"][0]
    assert (annika["name"], len(annika["records"])) == ("Annika", 2)


def test_the_join_box_takes_a_groups_code_or_link(client):
    school = School("Ann")
    for typed in school.group.code.lower(), f"https://example.org{school.url}":
        assert client.get("/join/", {"code": typed}).url == school.url


def test_no_member_ever_hosts_but_another_owner_stands_in():
    school, colleague = School("Ann"), guest("Colleague")
    school.group.owners.add(colleague)
    host, taken = school.open_room("Ann")
    room = host.room
    with pytest.raises(NotAllowed, match="owners"):
        commands.hand_over(host=host, seat=taken["Ann"].number)
    services.remove_owner(group=school.group, owner=school.owner)
    room.seats.filter(pk=host.pk).update(left_at=timezone.now() - timedelta(hours=1))
    deadlines.act(room_id=room.pk)
    pages = [f"/r/{room.code}/{page}/" for page in ("next", "worksheet/new")]
    assert [school.devices["Ann"].get(page).status_code for page in pages] == [403, 403]
    arrive(seat := join_room(room=room, player=colleague, name=""))
    deadlines.act(room_id=room.pk)
    room.refresh_from_db()
    assert room.host == room.owner == seat.number


def test_a_new_name_does_not_make_an_old_room_live():
    school = School("Ann")
    room = school.play({"Ann": ["otter"]})
    Presence.objects.all().delete()
    assert live_room(school.group, timezone.now()) == room
    yesterday = timezone.now() - timedelta(days=1)
    Room.objects.update(created_at=yesterday, active_at=yesterday)
    assert live_room(school.group, timezone.now()) == room
    room.rounds.update(finished_at=yesterday)
    services.rename_member(member=school.member("Ann"), name="Annie")
    assert live_room(school.group, timezone.now()) is None


def test_a_member_is_offered_no_results_of_a_room_that_removed_them():
    school = School("Ann", "Bo")
    room = school.play({"Ann": ["otter"], "Bo": []})
    commands.kick(host=room.seats.get(number=1), seat=room.seats.get(name="Ann").number)
    offered = [
        f"/r/{room.code}/results/" in device.get(school.url).text for device in school.devices.values()
    ]
    assert offered == [False, True]


def test_a_member_who_deletes_their_data_stays_on_the_roster():
    school = busy_school()
    annika, before = school.member("Annika"), school.tallies("Boris")
    token = api("post", f"/groups/{school.group.code}/members/{annika.pk}/claim", pin=annika.pin).json()[
        "player"
    ]
    assert api("delete", "/player", token).status_code == 204
    assert (school.tallies("Annika"), school.tallies("Boris")) == ({}, before)
    assert api("get", "/player", token).status_code == 401
    school.claim("Annika")


def test_a_removed_member_leaves_no_group_without_an_owner():
    school = School("Ann")
    services.create_group(owner=school.member("Ann").player, name="Club", members=["Zed"])
    services.remove_member(member=school.member("Ann"))
    assert Group.objects.get() == school.group
