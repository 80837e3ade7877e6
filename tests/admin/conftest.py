import pytest
from django.contrib.auth.models import Group, User
from django.test import Client


def signed_in(name, **flags):
    client = Client()
    client.user = User.objects.create(username=name, is_staff=True, **flags)
    client.force_login(client.user)
    return client


@pytest.fixture
def owner(db):
    return signed_in("owner", is_superuser=True)


@pytest.fixture
def editor(db):
    client = signed_in("editor")
    client.user.groups.add(Group.objects.get(name="Puzzle editors"))
    return client
