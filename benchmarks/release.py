"""The released version's files, to measure beside today's in the same run."""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import ROOT

RELEASE = "bae73dd"


@contextlib.contextmanager
def release_folder() -> Iterator[Path]:
    """A temporary copy, from this clone's history. It runs on the packages that are installed for today's."""
    with tempfile.TemporaryDirectory(prefix="gridrace-release-") as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"This benchmark needs a clone whose history has the release, commit {RELEASE}.")
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)
