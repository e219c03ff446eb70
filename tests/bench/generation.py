"""Times `cqs generate` beside a bare agent loop, and every stage at 1,000 and 10,000 answers.

python -m tests.bench.generation

The study is generated questions on the shipped figures, under control and pragmatics, with one
judge and two passes. The vendors are the loopback server of the throughput benchmark, and each
figure is of one whole process, run once.

- The race is of 1,000 answers, at 200 ms a call and 10 calls at once. The bare loop starts from the
  first requests that cqs sent, with the same SDK and MCP server, and must make as many calls.
- For growth the vendors answer at once, so that the time is cqs's own.
"""

import json
import sys
import tempfile
from itertools import chain
from pathlib import Path

import yaml

from tests.bench.throughput import CONCURRENCY, CQS, LATENCY_S, RIVALS, Bench, print_verdicts
from tests.support.throughput.server import remote_vendors

STAGES = ("generate", "sanitize-verify", "judge", "analyze", "audit", "bundle")


def study(bench, name, answers):
    size, battery = str(answers // 2), f"{name}-battery.yaml"
    bench.measure(*CQS, "battery", "generate", "--size", size, "--seed", "1", "--out", battery)
    settings = {
        "extends": "full",
        "battery": battery,
        "census": "shipped",
        "conditions": {"rag": None},
        "subject": {"concurrency": CONCURRENCY},
        "judges": {"openai": None, "google": None, "anthropic": {"concurrency": CONCURRENCY}},
        "passes": 2,
        "budget_usd": 100_000,
    }
    (bench.folder / f"{name}.yaml").write_text(yaml.safe_dump(settings))
    return "--study", f"{name}.yaml", "--run", name


def race(bench):
    bench.server.reset(LATENCY_S, keeps_bodies=True)
    ours = bench.measure(*CQS, "generate", *study(bench, "race", 1000))
    calls, _, sent = bench.server.seen()
    openings = [call["body"] for call in sent if len(call["body"]["messages"]) == 1]
    (bench.folder / "openings.json").write_text(json.dumps(openings))
    bench.server.reset(LATENCY_S)
    loop = (sys.executable, RIVALS / "bare_agent.py", "openings.json", str(CONCURRENCY))
    bare = bench.measure(*loop, *CQS, "serve", "--census", "shipped")
    if bench.server.seen()[0] != calls:
        sys.exit("The bare loop did not make as many calls as cqs.")
    print(f"{calls.total():,} calls. cqs generate: {ours}. Bare loop: {bare}", flush=True)
    yield "Wall time over the bare loop's", ours.wall_s / bare.wall_s, 1.25


def growth(bench):
    bench.server.reset(latency_s=0)
    runs = [study(bench, f"run{answers}", answers) for answers in (1000, 10_000)]
    for stage in STAGES:
        words = [
            (*named[2:], "--out", f"{named[3]}.zip") if stage == "bundle" else named
            for named in runs
        ]
        small, large = (bench.measure(*CQS, stage, *own) for own in words)
        print(f"{stage}. 1,000 answers: {small}. 10,000: {large}", flush=True)
        yield f"{stage}: wall time at 10,000 over that at 1,000", large.wall_s / small.wall_s, 11
        yield f"{stage}: megabytes at 10,000", large.megabytes, 500


def main():
    with tempfile.TemporaryDirectory() as folder, remote_vendors() as server:
        bench = Bench(Path(folder), server)
        # In this order, since a child's peak memory starts from its parent's.
        return int(print_verdicts(chain(growth(bench), race(bench))))


if __name__ == "__main__":
    sys.exit(main())
