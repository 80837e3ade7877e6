"""HTTP: static files without Django, and everything else through the turnstile to Django."""

from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

from config.assets.serving import with_versioned_files
from games.web.handler import PooledHandler
from games.web.turnstile import Turnstile


def http_application() -> Any:
    django.setup(set_prefix=False)
    application = ServeStaticASGI(
        Turnstile(PooledHandler()),
        autorefresh=settings.DEBUG,
        max_age=0,  # These addresses have no version, so browsers must ask whether a file has changed.
        add_headers_function=lambda headers, *_: headers.add_header("X-Content-Type-Options", "nosniff"),
    )
    # From where they lie, so that there is no collectstatic step.
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            application.add_files(storage.location, prefix=settings.STATIC_URL)
    return with_versioned_files(application)
