"""A team is named after its colour, as in `static/js/players/people.js`."""

from django.utils.translation import gettext_lazy as _

TEAM_NAMES = [
    _("Blue team"),
    _("Orange team"),
    _("Green team"),
    _("Pink team"),
    _("Yellow team"),
    _("Red team"),
    _("Violet team"),
    _("Ice team"),
]
