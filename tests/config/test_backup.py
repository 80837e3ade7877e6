import contextlib
import gzip
import io
import json
import shutil
import signal
import sqlite3
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from config.backup.archive import Reader
from games import migrations
from solvers.errors import InputError
from tests.support.client import Client
from tests.support.grids import solve
from tests.support.server import ROOT, Server, wait_until

WORDS = ["otter", "badger", "heron"]
FILL = """
from django.contrib.sessions.backends.db import SessionStore
from tests.support.every_model import dump, fill
User.objects.create_superuser("owner", password="a long password")
WordList.objects.first().delete()
session = SessionStore(); session["player"] = 1; session.save()
fill(); dump()
"""
DUMP = "from tests.support.every_model import dump; dump()"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """A SQLite site in mid-round, with a row in every table, and its backup."""
    folder = tmp_path_factory.mktemp("old")
    with contextlib.closing(Server(folder, backend="sqlite")) as server:
        seated = server.start().create_room(words=WORDS, seconds=3600)
        host = Client(server, seated["code"])
        host.hello(seated["token"])
        paths = solve(host.start()["puzzle"])
        points = host.move(path=paths["otter"], id="first")["points"]
        host.close()
        server.stop()
        tables = json.loads(server.python(FILL))
        server.env["GRIDRACE_SECRET_KEY"] = "not the site's, as in a scheduled job"
        server.manage("backup", folder / "backup")
    return SimpleNamespace(file=folder / "backup", tables=tables, seated=seated, paths=paths, points=points)


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]


def packed(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode())


def read_all(content):
    return {
        table.model: [dict(zip(table.fields, row, strict=True)) for row in table.rows]
        for table in Reader(io.BytesIO(content)).tables()
    }


def refusal(site, *args):
    refused = site.run("restore", *args)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1), refused.stderr
    return refused.stderr


def test_no_model_or_field_is_missing_from_a_private_backup(old):
    tables = read_all(old.file.read_bytes())
    assert {label: set(rows[0]) for label, rows in tables.items()} == {
        model._meta.label_lower: {field.attname for field in model._meta.concrete_fields}
        for model in apps.get_models(include_auto_created=True)
    }
    assert old.file.stat().st_mode & 0o077 == 0
    content = gzip.decompress(old.file.read_bytes()).decode()
    assert old.seated["token"] not in content
    assert (old.file.parent / "secret_key").read_text() not in content


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
def test_a_restored_site_has_every_row_and_plays_on(old, site, connect, backend):
    new = site(backend=backend, empty=True)
    assert "Restored" in new.manage("restore", old.file)
    password_works = "assert User.objects.get(username='owner').check_password('a long password')"
    assert json.loads(new.python(f"{password_works}\n{DUMP}")) == old.tables
    host = connect(new.start(), old.seated)
    assert host.state["seats"][0]["score"] == old.points
    assert host.move(path=old.paths["otter"], id="first")["points"] == old.points
    assert host.move(path=old.paths["heron"])["ok"]
    assert new.create_room()["seat"] == 1


def test_a_site_with_data_is_replaced_only_when_told_and_only_by_a_whole_backup(old, site, tmp_path):
    new = site().start()
    new.http.get("/daily/")
    new.stop()
    with old.file.open("rb") as file:  # A site that has only been looked at is empty.
        assert new.run("restore", stdin=file).returncode == 0
    code = new.start().create_room()["code"]
    (tmp_path / "short").write_bytes(packed(lines_of(old.file)[:-5]))
    assert "add --replace" in refusal(new, old.file)
    assert "The site is running" in refusal(new, old.file, "--replace")
    new.stop()
    assert "cut short" in refusal(new, tmp_path / "short", "--replace")
    new.start()
    assert "The site is running" in refusal(new, old.file, "--replace")  # Though it has only idled.
    assert new.state(code)["status"] == "lobby"
    new.stop(signal.SIGKILL)
    new.manage("restore", old.file, "--replace")
    assert json.loads(new.python(DUMP)) == old.tables


LATER = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("games", "%s")]
    operations = [
        migrations.RenameField("seat", "name", "nickname"),
        migrations.AddField("seat", "colour", models.TextField(default="red")),
        migrations.RunSQL("UPDATE games_seat SET nickname = upper(nickname)"),
        migrations.RenameModel("move", "deed"),
    ]
"""


def test_a_later_release_restores_a_backup_and_the_earlier_one_can_go_back_to_it(old, site, tmp_path):
    later = Path(shutil.copytree(migrations.__path__[0], tmp_path / "later"))
    (later / "9999_later.py").write_text(LATER % max(later.glob("0*.py")).stem)
    settings = {"MIGRATION_MODULES": {"games": "later"}}
    new = site(backend="sqlite", env={"PYTHONPATH": str(tmp_path)}, settings=settings, empty=True)
    new.manage("restore", old.file)
    with contextlib.closing(sqlite3.connect(new.folder / "gridrace.sqlite3")) as database:
        assert database.execute("SELECT nickname, colour FROM games_seat").fetchall() == [("HOST", "red")]
    earlier = site(backend="sqlite", env={"GRIDRACE_DATA_DIR": str(new.folder)}, empty=True)
    earlier.manage("restore", old.file, "--replace")
    assert json.loads(earlier.python(DUMP)) == old.tables


STEP = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("games", "%s")]
    operations = [migrations.%s]
"""


def test_a_later_migration_that_fails_leaves_the_site_as_it_was(old, site, tmp_path):
    """The first two must pass, though PostgreSQL alters no table whose keys are yet to be checked."""
    later = Path(shutil.copytree(migrations.__path__[0], tmp_path / "later"))
    for name, operation in {
        "0997_rows": """RunSQL("UPDATE games_seat SET player_id = (SELECT max(id) FROM games_player)")""",
        "0998_column": """AddField("seat", "colour", models.TextField(default="red"))""",
        "0999_fails": "RunPython(lambda *_: 1 / 0)",
    }.items():
        step = STEP % (max(later.glob("0*.py")).stem, operation)
        (later / f"{name}.py").write_text(step)
    mine = site()
    before = mine.python(f"Tag.objects.create(name='Mine')\n{DUMP}")
    same_data = {name: mine.env[name] for name in ("GRIDRACE_DATA_DIR", "DATABASE_URL")}
    settings = {"MIGRATION_MODULES": {"games": "later"}}
    upgraded = site(env={"PYTHONPATH": str(tmp_path), **same_data}, settings=settings, empty=True)
    said = refusal(upgraded, old.file, "--replace")
    assert "games.0999_fails failed (division by zero). Nothing was restored." in said
    assert json.loads(mine.python(DUMP)) == json.loads(before)


def test_a_backup_of_the_first_release_still_restores_and_plays(site, connect, tmp_path):
    """That file must never be edited or made again: owners have ones like it."""
    frozen = (ROOT / "tests/release/first_release.jsonl").read_bytes()
    (tmp_path / "backup").write_bytes(gzip.compress(frozen))
    hashers = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    new = site(settings={"PASSWORD_HASHERS": hashers, "FIRST_CLEANUP_SECONDS": 3600}, empty=True)
    new.manage("restore", tmp_path / "backup")
    web = new.start().http
    wait_until(lambda: new.state("BCDFGH")["status"] == "finished", what="its overdue round to end")
    state = connect(new, {"code": "BCDFGH", "token": "seat-2"}).state
    assert {seat["name"]: seat["score"] for seat in state["seats"]} == {"Host": 5, "Zoë 🦦": 0, "Page": 0}
    assert web.get("/api/v1/player", headers={"Authorization": "Bearer player-2"}).json()["name"] == "Zoë 🦦"
    assert web.get("/account/data.json", headers={"Cookie": "sessionid=browser3"}).json()["name"] == "Page"
    token = web.get("/admin/login/").cookies["csrftoken"]
    owner = {"username": "owner", "password": "a long password", "csrfmiddlewaretoken": token}
    assert web.post("/admin/login/", data=owner).status_code == 302


def test_a_ruined_database_file_is_kept_and_the_way_out_is_named(old, site):
    ruined = site(backend="sqlite", empty=True)
    (file := ruined.folder / "gridrace.sqlite3").write_bytes(b"ruined" * 1000)
    assert f"Move {file}* elsewhere" in ruined.run("restore", old.file, "--replace").stderr
    assert file.read_bytes() == b"ruined" * 1000


def test_characters_that_postgres_cannot_store_are_replaced_and_reported(old, site, tmp_path):
    lines = json.loads(json.dumps(lines_of(old.file)).replace('"Host"', r'"H\u0000\ud800"'))
    (tmp_path / "odd").write_bytes(packed(lines))
    new = site(backend="postgres", empty=True)
    assert "PostgreSQL cannot store" in new.manage("restore", tmp_path / "odd")
    new.manage("backup", tmp_path / "again")
    assert read_all((tmp_path / "again").read_bytes())["games.seat"][0]["name"] == "H��"


def test_a_backup_taken_during_play_shows_one_instant(server, tmp_path):
    code, stop = server.create_room()["code"], threading.Event()

    def keep_joining():
        while not stop.wait(0.01):
            if not server.http.post(f"/api/v1/rooms/{code}/seats", json={"name": "Guest"}).is_success:
                return

    joiner = threading.Thread(target=keep_joining)
    joiner.start()
    try:
        wait_until(lambda: len(server.state(code)["seats"]) > 2)
        server.manage("backup", tmp_path / "backup")
    finally:
        stop.set()
        joiner.join()
    tables = read_all((tmp_path / "backup").read_bytes())
    (room,) = [room for room in tables["games.room"] if room["code"] == code]
    events = [event["message"] for event in tables["games.event"] if event["room_id"] == room["id"]]
    seats = [seat["number"] for seat in tables["games.seat"] if seat["room_id"] == room["id"]]
    assert len(events) == room["seq"]
    assert [event["seat"] for event in events if event["type"] == "joined"] == seats


def test_a_failed_backup_leaves_the_earlier_one(site, tmp_path):
    (tmp_path / "backup").write_text("earlier")
    failed = site(empty=True).run("backup", tmp_path / "backup")
    assert "There is no site" in failed.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("backup", "earlier")]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda lines: b"", "not a file made by"),
        (lambda lines: b'[{"model": "games.room"}]', "not a file made by"),
        (lambda lines: packed([{**lines[0], "version": 2}, *lines[1:]]), "format 2.*Upgrade"),
        (lambda lines: packed(lines)[:-4], "cut short"),
        (lambda lines: packed(lines)[:-8] + bytes(8), "cannot be unpacked"),
        (lambda lines: packed(lines[:2] + lines[3:]), "rows are missing"),
        (lambda lines: packed([*lines[:2], [1], *lines[3:]]), "line 3: a row has 1 values"),
        (lambda lines: packed(lines + lines), "follows its end"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(old, spoil, reason):
    with pytest.raises(InputError, match=reason):
        read_all(spoil(lines_of(old.file)))


def test_a_backup_from_a_later_release_or_no_file_is_refused(old, db, tmp_path):
    header, *rest = lines_of(old.file)
    (tmp_path / "newer").write_bytes(packed([{**header, "migrations": [["games", "9999_later"]]}, *rest]))
    with pytest.raises(CommandError, match=r"later release.*games\.9999_later"):
        call_command("restore", tmp_path / "newer")
    with pytest.raises(CommandError, match=r"Cannot read .*absent: No such file"):
        call_command("restore", tmp_path / "absent")
