"""Static files: versioned, linked and compressed. tests/browser/test_arrival.py runs them in a browser."""

import re
import shutil

import pytest
from django.templatetags.static import static

from config.assets.linking import link
from config.assets.storage import snapshot
from tests.support.server import ROOT


def address_of(server, path):
    return re.search(r"/static/v/\w+/", server.http.get("/").text)[0] + path


def test_every_script_and_stylesheet_of_the_site_comes_whole_in_one_request():
    files = snapshot().files
    assert "js/rooms/main.js" in files
    imports = re.compile(rb"^(import |@import |export .* from )", re.MULTILINE)
    assert [path for path in files if imports.search(link(path, files))] == []


@pytest.mark.parametrize(
    "imported",
    [
        "export default 1;",
        "export let count = 0;",
        'import * as all from "./c.js";',
        'import { a } from "./a.js";',
        'import { gone } from "./missing.js";',
        "const ready = await later();",
        'function later() {\n  return import("./c.js");\n}',
    ],
)
def test_a_script_that_cannot_be_linked_is_left_to_the_browser(imported):
    files = {"a.js": b'import { b } from "./b.js";\n', "b.js": imported.encode(), "c.js": b""}
    assert link("a.js", files) == files["a.js"]
    assert link("b.js", files) == files["b.js"]


def test_stylesheets_are_joined_in_order_unless_that_would_move_an_address():
    files = {
        "css/page.css": b'/* Two\r\n   lines. */\r\n@import "./web/a.css";\r\n@import "../b.css";\r\nc {}',
        "css/web/a.css": b"a {}",
        "b.css": b"b {}",
    }
    assert link("css/page.css", files) == b"a {}\nb {}\nc {}"
    files["b.css"] = b"b { background: url(b.svg) }"
    assert link("css/page.css", files) == files["css/page.css"]


def test_the_version_follows_the_contents_and_not_the_place(settings, tmp_path):
    here = static("js/web/dom.js")
    settings.STATICFILES_DIRS = [
        shutil.copytree(ROOT / "static", tmp_path / "copy", copy_function=shutil.copy)
    ]
    assert static("js/web/dom.js") == here
    settings.STATICFILES_DIRS = [changed := shutil.copytree(ROOT / "static", tmp_path / "changed")]
    (changed / "css/modes/hunt.css").write_text("a {}")
    assert static("js/web/dom.js") != here


def test_with_debug_pages_use_the_files_as_they_lie(settings):
    settings.DEBUG = True
    assert static("js/web/dom.js") == "/static/js/web/dom.js"


def test_a_versioned_file_is_kept_for_good_and_compressed_for_those_who_ask(server):
    address = address_of(server, "js/rooms/main.js")
    packed = server.http.get(address)
    plain = server.http.get(address, headers={"Accept-Encoding": "identity"})
    assert packed.text == plain.text
    assert "Content-Encoding" not in plain.headers
    assert packed.num_bytes_downloaded < len(plain.content) / 2
    assert packed.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert packed.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert packed.headers["Vary"] == "Accept-Encoding"
    assert server.http.head(address).headers["Content-Length"] == packed.headers["Content-Length"]


def test_no_other_version_or_file_is_served_and_the_refusal_is_not_kept(server):
    old = server.http.get("/static/v/000000000000/js/rooms/main.js")
    missing = server.http.get(address_of(server, "js/nothing.js"))
    assert (old.status_code, missing.status_code) == (410, 404)
    assert old.headers["Cache-Control"] == missing.headers["Cache-Control"] == "no-store"


def test_the_plain_address_gives_the_source(server):
    reply = server.http.get("/static/js/rooms/main.js")
    assert reply.content == (ROOT / "static/js/rooms/main.js").read_bytes()
    assert "max-age=0" in reply.headers["Cache-Control"]
