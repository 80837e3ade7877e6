"""The one place where packaged data is read. Dependencies that carry word data are never imported."""

import hashlib
import importlib.util
from importlib.resources import files
from pathlib import Path


class DataError(RuntimeError):
    """The installation is at fault: a data file is missing, or is not the one that was tested."""


def packaged_bytes(package: str, *paths: str, sha256: str) -> bytes:
    """The files at `paths` inside the installed top-level `package`, joined, if they have this hash."""
    remedy = "Reinstall Gridrace's requirements."
    spec = importlib.util.find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise DataError(f"The package {package} is not installed. {remedy}")
    folder = Path(next(iter(spec.submodule_search_locations)))
    try:
        content = b"".join((folder / path).read_bytes() for path in paths)
    except OSError as error:
        raise DataError(f"Cannot read {error.filename}: {error.strerror}. {remedy}") from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise DataError(f"{', '.join(paths)} in the package {package} is not the tested version. {remedy}")
    return content


def own_text(name: str) -> str:
    """A data file of the `solvers` package itself."""
    return files("solvers").joinpath(name).read_text(encoding="utf-8")
