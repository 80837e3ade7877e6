"""The default route, read from the system's routing table. Nothing is sent."""

import re
import subprocess
import sys
from pathlib import Path

# Each finds the adapter (on Windows its address) and the route's cost. None depends on the system's language.
LINUX = re.compile(r"^(?P<adapter>\S+)\t0{8}\t(?:\w+\t){4}(?P<cost>\d+)\t0{8}\t", re.M)
WINDOWS = re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?P<adapter>\d+(?:\.\d+){3}) +(?P<cost>\d+)\s*$", re.M)
BSD = re.compile(r"^ *interface: (?P<adapter>\S+)(?P<cost>)", re.M)


def default_routes() -> list[str]:
    """The names or addresses of the adapters that have one, the preferred first."""
    try:
        if sys.platform == "linux":
            return read_table(Path("/proc/net/route").read_text(), LINUX)
        if sys.platform == "win32":
            return read_table(_output("route", "print", "-4", "0.0.0.0"), WINDOWS)
        return read_table(_output("/sbin/route", "-n", "get", "default"), BSD)
    except (OSError, subprocess.TimeoutExpired):
        return []


def read_table(table: str, row: re.Pattern[str]) -> list[str]:
    return [route["adapter"] for route in sorted(row.finditer(table), key=lambda it: int(it["cost"] or 0))]


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=2, check=False).stdout.decode("latin-1")
