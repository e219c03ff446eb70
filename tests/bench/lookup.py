"""A look-up among all counties, after the one-time import: python -m tests.bench.lookup [FOLDER]

FOLDER holds 2024 5-year downloads of B19013 and B17001 for all counties. Without it, files of the
same size are generated. A timing covers the whole tool call, up to its JSON text.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from pydantic_core import to_json

from cqs.census.data import STATES
from cqs.census.server.tools import Tools
from cqs.census.sources import open_source
from cqs.pack import open_pack
from cqs.shipped import locate

TARGET_MS = 20
REPEATS = 100
LINES = {"B19013": 1, "B17001": 59}


def codes(table):
    return [f"{table}_{line:03}{kind}" for line in range(1, LINES[table] + 1) for kind in "EM"]


def generate(folder):
    draw = random.Random(1)
    for table in LINES:
        rows = [["GEO_ID", "NAME", *codes(table)], ["Geography", "Name", *codes(table)]]
        for state in STATES:
            for county in range(1, 63):
                figures = [str(draw.randrange(100_000)) for _ in codes(table)]
                rows.append([f"0500000US{state}{county:03}", f"County {county}", *figures])
        (folder / f"ACSDT5Y2024.{table}-Data.csv").write_text("\n".join(map(",".join, rows)))
    return folder


def timed_ms(tools, arguments):
    start = time.perf_counter()
    reply = tools.call("get_census_data", arguments)
    to_json(reply).decode()
    elapsed = 1000 * (time.perf_counter() - start)
    if "data" not in reply or "truncated" in reply:
        sys.exit(reply.get("error") or reply["truncated"])
    return elapsed


def main(scratch):
    os.environ["CQS_CACHE"] = str(scratch / "cache")
    folder = Path(sys.argv[1]) if sys.argv[1:] else generate(scratch)
    start = time.perf_counter()
    tools = Tools(open_source(str(folder)), open_pack(locate("cqs:packs/acs.db")))
    print(f"one-time import: {time.perf_counter() - start:.1f} s")

    _, *rows = tools.call("get_census_data", {"variables": codes("B19013"), "county": "*"})["data"]
    counties = [state + county for *_, state, county in random.Random(1).sample(rows, REPEATS)]
    cases = {
        f"one of {len(rows):,} counties, 2 variables": ("B19013", counties),
        "one county, 118 variables": ("B17001", counties),
        "all counties, 2 variables": ("B19013", ["*"] * REPEATS),
    }
    medians = []
    for name, (table, areas) in cases.items():
        times = [timed_ms(tools, {"variables": codes(table), "county": area}) for area in areas]
        medians.append(statistics.median(times))
        print(f"{name}: median {medians[-1]:.1f} ms (target: under {TARGET_MS})")
    return int(max(medians) >= TARGET_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        sys.exit(main(Path(directory)))
