from games.models import Room


def test_a_running_site_is_healthy(server):
    assert server.http.get("/healthz").json()["database"] == "ok"


def test_the_database_starts_without_rooms(db):
    assert not Room.objects.exists()
