"""The site's own static files, under an address that changes when any of them does."""

import functools
import hashlib
import inspect
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage

from config.assets import linking


class Snapshot(NamedTuple):
    version: str
    files: dict[str, bytes]


def snapshot() -> Snapshot:
    """Read once, so that an upgrade under a running server cannot put new files at old addresses."""
    return _read(*settings.STATICFILES_DIRS)


@functools.cache
def _read(*folders: str | Path) -> Snapshot:
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in map(Path, reversed(folders))
        for path in sorted(folder.rglob("[!.]*"))
        if path.suffix in (".js", ".css", ".svg")
    }
    # Of the contents alone, so that every process and machine agrees.
    digest = hashlib.sha256(inspect.getsource(linking).encode())
    for name, content in files.items():
        digest.update(f"{name} {len(content)} ".encode() + content)
    return Snapshot(digest.hexdigest()[:12], files)


class VersionedStorage(StaticFilesStorage):
    """Makes `{% static %}` give /static/v/VERSION/PATH. With DEBUG, pages use the files as they lie."""

    def url(self, name: str | None) -> str:
        version, files = snapshot()
        return super().url(f"v/{version}/{name}" if name in files and not settings.DEBUG else name)
