"""Runs the benchmarks named on the command line, or all: each `bench_NAME.py` has a `run()`."""

import argparse
import importlib
from pathlib import Path

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))

parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Measure Gridrace beside its peers.")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(NAMES)}")
chosen = parser.parse_args().names or NAMES
if unknown := set(chosen) - set(NAMES):
    parser.error(f"no benchmark is called {', '.join(sorted(unknown))}; choose from {', '.join(NAMES)}")
for name in chosen:
    print(name, flush=True)
    importlib.import_module(f"benchmarks.bench_{name}").run()
