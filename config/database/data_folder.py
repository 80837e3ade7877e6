"""The folder that holds the SQLite database and the secret key."""

import contextlib
import functools
import os
import secrets
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def find() -> Path:
    """Made if it can be. If not, whatever first needs it says so."""
    chosen = os.environ.get("GRIDRACE_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else platformdirs.user_data_path("gridrace", False)
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@functools.cache
def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not path.exists():
            # Linked into place whole, so that of two processes starting together, both read the same key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, contextlib.suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.link(draft.name, path)
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder}: {error.strerror}. Set GRIDRACE_DATA_DIR to another."
        ) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")
    return key
