"""The size of the report of a simulated run of 3,000 queries, and how quickly it responds.

    python -m tests.bench.report_page [RUN]

The run has three conditions, one judge and two passes. One that is named is already analyzed.
"""

import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from cqs.analysis import analyze_run
from cqs.pipeline.analyzing import write_outputs
from tests.report.chromium import DESKTOP, chromium
from tests.support.score_rows import records_in
from tests.support.synthetic_run import build_run

MAX_MB = 15


def measure(folder):
    file = folder.resolve() / "report.html"
    size, beside = file.stat().st_size / 1e6, [*folder.glob("answers/*")]
    megabytes = sum(path.stat().st_size for path in beside) / 1e6
    print(f"The page: {size:.1f} MB (limit {MAX_MB}). Beside it: {megabytes:.1f} MB.")
    with chromium() as browser:
        page = browser.new_page(viewport=DESKTOP, offline=True)

        def read_the_last():
            page.locator(".query > summary").last.click()
            page.wait_for_selector(".query[open] .model-text")

        def search():
            page.fill("[name=search]", "no such words")
            expect(page.locator("#shown")).to_have_text("0 of 3000", timeout=120_000)

        steps = {"Open it": lambda: page.goto(file.as_uri())}
        for name, step in (steps | {"Read the last": read_the_last, "Search all": search}).items():
            started = time.monotonic()
            step()
            print(f"{name}: {time.monotonic() - started:.1f} s")
    return size > MAX_MB


def main(named=None):
    if named:
        return measure(Path(named))
    with tempfile.TemporaryDirectory() as folder:
        run = build_run(folder, n_queries=3000, passes=2, judges=["openai"])
        write_outputs(run.path, analyze_run(run), records_in(run), None)
        return measure(run.path)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
