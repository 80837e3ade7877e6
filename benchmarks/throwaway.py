"""For benchmarks that need the site's database."""

import os
import subprocess
import sys
import tempfile

from benchmarks.report import ROOT


def measure_on_new_site(module: str) -> None:
    """Calls the module's `measure()` in a process of its own, with an empty SQLite database."""
    code = f"import django; django.setup(); from {module} import measure; measure()"
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "DATABASE_URL": "", "REDIS_URL": ""}
        env = os.environ | settings | {"GRIDRACE_DATA_DIR": folder}
        subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, check=True)
