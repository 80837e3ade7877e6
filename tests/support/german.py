"""A few phrases of a German catalogue, compiled as a translator's would be."""

import json
import subprocess

from tests.support.programs import need

HEADER = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
PHRASES = {
    "django": {
        "Library": "Bibliothek",
        "Word": "Wort",
        "Words found": "Gefundene Wörter",
        "That round has not started.": "Diese Runde hat noch nicht begonnen.",
        "This room seats its own players. Start a race of your own from the home page.": "Kein Zutritt.",
        "line %(number)s": "Zeile %(number)s",
        ("%(count)s word in %(place)s is too long.", "%(count)s words in %(place)s are too long."): (
            "In %(place)s ist %(count)s Wort zu lang.",
            "In %(place)s sind %(count)s Wörter zu lang.",
        ),
    },
    "djangojs": {
        (
            "The race starts by itself in %(count)s second.",
            "The race starts by itself in %(count)s seconds.",
        ): (
            "Start in %(count)s Sekunde.",
            "Start in %(count)s Sekunden.",
        )
    },
}


def _entry(english, german):
    if isinstance(english, str):
        fields = {"msgid": english, "msgstr": german}
    else:
        fields = dict(zip(["msgid", "msgid_plural", "msgstr[0]", "msgstr[1]"], english + german, strict=True))
    return "".join(f"{name} {json.dumps(text, ensure_ascii=False)}\n" for name, text in fields.items())


def german_settings(folder):
    (messages := folder / "de" / "LC_MESSAGES").mkdir(parents=True)
    for domain, phrases in PHRASES.items():
        source = "\n".join(_entry(*pair) for pair in ({"": HEADER} | phrases).items())
        subprocess.run(
            [need("msgfmt"), "-o", messages / f"{domain}.mo", "-"], input=source.encode(), check=True
        )
    return {"LANGUAGE_CODE": "de", "LOCALE_PATHS": [str(folder)]}
