"""Text is collected from every kind of source, and translated where it leaves the site."""

import shutil

import pytest
from django.core.management import call_command

from games import workers
from games.web.translation import translate
from solvers.errors import InputError
from solvers.messages import Message
from tests.support import slow_work
from tests.support.german import german_settings
from tests.support.programs import need
from tests.support.server import ROOT


@pytest.mark.parametrize(
    ("count", "english", "german"),
    [
        (1, "1 word in line 7 is too long.", "In Zeile 7 ist 1 Wort zu lang."),
        (1200, "1,200 words in line 7 are too long.", "In Zeile 7 sind 1.200 Wörter zu lang."),
    ],
)
def test_a_workers_refusal_is_english_until_it_is_translated(settings, tmp_path, count, english, german):
    with pytest.raises(InputError) as refusal:
        workers.tools.run(slow_work.refuse_long_words, count, time_limit=60)
    assert translate(refusal.value) == english
    for name, value in german_settings(tmp_path).items():
        setattr(settings, name, value)
    assert (str(refusal.value), translate(refusal.value)) == (english, german)


def test_a_users_text_is_never_taken_for_a_template():
    assert translate(Message("No “%(word)s”: 100%%.", word="%(x)s %d")) == "No “%(x)s %d”: 100%."
    assert translate(InputError("50% of %(this)s")) == "50% of %(this)s"


def test_pages_the_api_and_the_socket_translate_but_the_spreadsheet_does_not(start_server, connect, tmp_path):
    server = start_server(settings=german_settings(tmp_path))
    seated = server.create_room(words="otter, heron")
    host = connect(server, seated)
    assert host.move(path=[])["detail"] == "Diese Runde hat noch nicht begonnen."
    host.start()
    host.send("end")
    host.expect("finished")
    page = server.http.get(f"/r/{seated['code']}/results/").text
    assert ("Bibliothek" in page, "Gefundene Wörter" in page) == (True, True)
    bearer = {"Authorization": f"Bearer {seated['token']}"}
    assert (
        ",Word,Found," in server.http.get(f"/api/v1/rooms/{seated['code']}/results.csv", headers=bearer).text
    )
    match = server.post("/matches", name="Ann")
    refused = server.http.post(f"/api/v1/rooms/{match['code']}/seats", json={"name": "Bob"})
    assert refused.json() == {"detail": "Kein Zutritt."}


def test_an_english_page_asks_for_no_catalogue(db, client):
    assert "jsi18n" not in client.get("/").text


def test_makemessages_collects_messages_templates_and_scripts(settings, tmp_path, monkeypatch):
    need("xgettext")
    for name in "games/rooms/moves.py", "templates/matches/lobby_panel.html", "static/js/matches/wait.js":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "more.py").write_text('PluralMessage("%(count)s tile", "%(count)s tiles", count=2)\n')
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.chdir(tmp_path)
    for domain in "django", "djangojs":
        call_command("makemessages", locale=["de"], domain=domain, verbosity=0)
    collected = "".join(path.read_text() for path in tmp_path.glob("locale/de/LC_MESSAGES/*.po"))
    for line in [
        'msgid "That round has not started."',
        'msgid_plural "%(count)s tiles"',
        'msgid "The race starts by itself in a few seconds."',
        'msgid_plural "The race starts by itself in %(count)s seconds."',
    ]:
        assert line in collected
