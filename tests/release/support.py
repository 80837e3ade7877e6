"""The release's frozen files, sites opened from them, and the comparison that allows additions."""

import contextlib
import csv
import gzip
import io
import json
from html.parser import HTMLParser
from pathlib import Path

import httpx
import pytest

from tests.support.server import Server

FROZEN = Path(__file__).with_name("bae73dd")
# The frozen rooms and guests are old enough to be cleaned up.
KEEP_EVERYTHING = {"GRIDRACE_IDLE_ROOM_DAYS": "0", "GRIDRACE_OLD_GUEST_DAYS": "0"}
NUMBER = int | float


def frozen(name):
    return json.loads((FROZEN / name).read_bytes())


def differences(released, now, where):
    """A dict may have gained keys, and a type stands for any value of it. All else must be equal."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key in now:
                yield from differences(value, now[key], f"{where} > {key}")
            else:
                yield f"{where} > {key} is gone"
    elif isinstance(released, list) and isinstance(now, list | tuple) and len(released) == len(now):
        for index, (value, other) in enumerate(zip(released, now, strict=True)):
            yield from differences(value, other, f"{where}[{index}]")
    elif isinstance(released, type | type(NUMBER)):
        if not isinstance(now, released):
            yield f"{where} was of {released}, and is {now!r:.200}"
    elif released != now or isinstance(released, bool) != isinstance(now, bool):
        yield f"{where} was {released!r:.200}, and is {now!r:.200}"


def assert_none(broken):
    __tracebackhide__ = True
    if broken := list(broken):
        pytest.fail("\n".join(broken))


def assert_kept(released, now, where):
    __tracebackhide__ = True
    assert_none(differences(released, now, where))


def upgraded_site(folder, **options):
    """A server, not started, on the release's data folder."""
    (folder / "gridrace.sqlite3").write_bytes(gzip.decompress((FROZEN / "database.gz").read_bytes()))
    (folder / "secret_key").write_text(frozen("keys.json")["secret_key"])
    env = KEEP_EVERYTHING | options.pop("env", {})
    return Server(folder, backend="sqlite", empty=True, env=env, **options)


@contextlib.contextmanager
def serving(server):
    with contextlib.closing(server):
        yield server.start()
    assert "Traceback" not in server.log, server.log


class Browser:
    """Keeps cookies and sends the CSRF token. `who` names one of the frozen sessions."""

    def __init__(self, server, who=None):
        self.server = server
        self.cookies = {"csrftoken": "a" * 32} | (frozen("keys.json")["cookies"][who] if who else {})

    def request(self, method, path, **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookie, "X-CSRFToken": self.cookies["csrftoken"]}
        # Not `server.http.request`, whose cookies would be those of every browser together.
        request = httpx.Request(method, self.server.url + path, headers=headers, **options)
        response = self.server.http.send(request)
        self.server.http.cookies.clear()
        self.cookies.update(response.cookies)
        return response

    def get(self, path):
        response = self.request("GET", path)
        assert response.status_code == 200, f"GET {path} answers {response.status_code}"
        return response

    def submit(self, path, data=None, files=None):
        """Where the accepted form leads."""
        response = self.request("POST", path, data=data, files=files)
        assert response.status_code == 302, (
            f"POST {path} with {data} answers {response.status_code}: {Page(response).text:.2000}"
        )
        assert "?next=" not in response.headers["Location"], f"POST {path}: this browser was signed out"
        return response.headers["Location"]


class Page(HTMLParser):
    """A page's `text`, its tables' `rows`, its JSON `data`, and its `fields` with the values on offer."""

    def __init__(self, response):
        super().__init__()
        self.text, self.rows, self.data, self.fields = "", [], [], {}
        self._inside = self._menu = None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "tr":
            self.rows.append([])
        if tag in ("tr", "script"):
            self._inside = attrs.get("type", tag)
        if tag in ("input", "select", "textarea", "button") and "name" in attrs:
            self._menu = self.fields.setdefault(attrs["name"], [])
        is_choice = tag in ("option", "button") or attrs.get("type") == "radio"
        if is_choice and attrs.get("value") and self._menu is not None:
            self._menu.append(attrs["value"])

    def handle_endtag(self, tag):
        if tag in ("tr", "script"):
            self._inside = None
        self._menu = self._menu if tag in ("option", "optgroup") else None

    def handle_data(self, data):
        if self._inside == "application/json":
            self.data.append(json.loads(data))
        elif words := " ".join(data.split()):
            self.text += f"{words} "
            if self._inside == "tr":
                self.rows[-1].append(words)

    def has_row(self, *cells):
        return any({*map(str, cells)} <= {*row} for row in self.rows)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def csv_rows(response, delimiter=","):
    assert response.status_code == 200, f"{response.url} answers {response.status_code}"
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=delimiter))
