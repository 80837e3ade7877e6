"""The check that holds styles to the supported browsers."""

import json
import subprocess

from tests.support.programs import need, skip_for_want_of
from tests.support.server import ROOT

ESLINT = ROOT / "node_modules" / ".bin" / "eslint"
TOO_NEW = [
    "a { width: 3cqw; }",
    "a { user-select: none; }",
    "@media (width < 30em) { a { top: 0; } }",
    "a { --ink: light-dark(black, white); }",
    "a { --ink: rgb(from red r g 0); }",
    "a { --size: calc(2 * 3cqw); }",
]
SAFE = [
    "a { --size: max(1rem, calc((2 + var(--gap)) * 3vw)); }",
    "@supports (height: 1dvh) { a { --size: 100dvh; } }",
]


def test_styles_that_safari_15_lacks_are_refused_in_custom_properties_too():
    if not ESLINT.exists():
        skip_for_want_of("ESLint (`npm ci`)")
    rules = TOO_NEW + SAFE
    command = [need("node"), ESLINT, "--format=json", "--stdin", "--stdin-filename=static/css/new.css"]
    done = subprocess.run(command, input="\n".join(rules), cwd=ROOT, capture_output=True, text=True)
    [report] = json.loads(done.stdout)
    assert {rules[message["line"] - 1] for message in report["messages"]} == set(TOO_NEW)
