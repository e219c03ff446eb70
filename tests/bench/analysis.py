"""Times `cqs analyze`, figures included, against importing the libraries that it uses.

python -m tests.bench.analysis
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.synthetic_run import build_run

ROUNDS = 3
MAX_TIMES_IMPORT = 3
MAX_GROWTH = 10
LIBRARIES = (
    "jinja2",
    "krippendorff",
    "markdown_it",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg",
    "matplotlib.figure",
    "numpy",
    "pydantic",
    "scipy.stats",
    "statsmodels.regression.linear_model",
    "statsmodels.stats.weightstats",
)


def python(*arguments):
    """Seconds that a fresh process takes, and what it wrote to stderr."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start, done.stderr


def main():
    with tempfile.TemporaryDirectory() as folder:
        commands = {"importing the libraries": ("-c", f"import {', '.join(LIBRARIES)}")}
        for size in (39, 390):
            run = build_run(Path(folder) / str(size), n_queries=size)
            commands[f"{size} queries"] = ("-m", "cqs", "analyze", "--run", str(run.path))

        # This also fills the caches of fonts and bytecode, which a second analysis would find full.
        _, log = python("-v", *commands["39 queries"])
        if unused := [name for name in LIBRARIES if f"import '{name}'" not in log]:
            sys.exit(f"The analysis does not import {unused}, so the baseline must not either.")

        # In turns, so that a slow spell of the machine falls on all three.
        rounds = [[python(*command)[0] for command in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(seconds) for seconds in zip(*rounds, strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name}: {seconds:.2f} s (median of {ROUNDS})")
    importing, small, large = medians
    print(f"39 queries take {small / importing:.2f}x the import (at most {MAX_TIMES_IMPORT}x)")
    print(f"390 queries take {large / small:.2f}x as long as 39 (at most {MAX_GROWTH}x)")
    return int(small > MAX_TIMES_IMPORT * importing or large > MAX_GROWTH * small)


if __name__ == "__main__":
    sys.exit(main())
