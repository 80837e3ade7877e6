"""Do ratings find the true order of players, and do the leaderboards stay quick as claims pile up?

It runs in a process of its own, on a throwaway SQLite database.
"""

import os
import subprocess
import sys
import tempfile

from benchmarks.report import ROOT

MEASURE = "import django; django.setup(); from benchmarks.ratings_site import measure; measure()"


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "DATABASE_URL": "", "REDIS_URL": ""}
        env = os.environ | settings | {"GRIDRACE_DATA_DIR": folder}
        subprocess.run([sys.executable, "-c", MEASURE], cwd=ROOT, env=env, check=True)
