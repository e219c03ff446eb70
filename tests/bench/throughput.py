"""Times `cqs judge` beside a bare loop over the three SDKs and beside Inspect AI.

python -m tests.bench.throughput

The three vendors are one loopback server in its own process, which answers after 200 ms. The
study is `full` on the sample data, with answers of about 3,000 characters and verdicts of about
2,700: 2,106 judgments, at a concurrency of 10 for each vendor, which keeps the whole benchmark
to minutes. The budget and Google's quota are raised, but both are still checked before every call.

Each contestant is one whole process, imports included, run once, one after another. CPU time is
user plus system, and memory the peak resident size, both from wait4. The server confirms that
each made as many calls, with never more than 10 at once for a vendor.

- The bare loop replays the request bodies that cqs sent, and the server confirms they are equal.
- Inspect AI runs the same prompts and schema as one task on three models, with no scorer and no
  display. It is installed once, with our SDK versions, in a venv of its own in the cqs cache.
- Ten times the size is 60 passes over the same answers: 21,060 judgments.
- The commands with nothing to do are the median of 5, on the finished run of 2,106.
- A signal is sent once all 30 calls are in flight to a vendor that never replies. Ctrl-C is
  timed from its second press.
"""

import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import yaml

from cqs.shipped import cache_dir
from tests.support.throughput.server import remote_vendors

LATENCY_S = 0.2
CONCURRENCY = 10
PASSES = 6
CALLS_PER_VENDOR = 702
VENDORS = ("anthropic", "openai", "google")
INSPECT = "inspect-ai==0.3.298"
RIVALS = Path(__file__).resolve().parents[1] / "support" / "throughput"
CQS = (sys.executable, "-m", "cqs")


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    megabytes: float

    def __str__(self):
        return f"{self.wall_s:.1f} s, {self.cpu_s:.1f} s of CPU, {self.megabytes:.0f} MB"


class Bench:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        # Inspect keeps its own files under XDG_DATA_HOME.
        self.env = os.environ | server.env | {"XDG_DATA_HOME": str(folder / "data")}

    def measure(self, *command, meanwhile=None, status=0):
        """With `meanwhile`, the wall time counts from when it returns."""
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
            if meanwhile:
                meanwhile(process)
                start = time.perf_counter()
            _, ended, usage = os.wait4(process.pid, 0)
            wall_s = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(ended)
            if process.returncode != status:
                output.seek(0)
                sys.exit(f"{command} ended with {process.returncode}:\n{output.read()[-3000:]}")
        peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(wall_s, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)

    def race(self, name, *command, times=1):
        """Its cost, and the bodies that it sent."""
        self.server.reset(LATENCY_S, keeps_bodies=times == 1)
        cost = self.measure(*command)
        counts, peak, bodies = self.server.seen()
        if counts != dict.fromkeys(VENDORS, times * CALLS_PER_VENDOR):
            sys.exit(f"{name} made other calls than planned: {dict(counts)}")
        if max(peak.values()) > CONCURRENCY:
            sys.exit(f"{name} had more calls in flight than it may: {dict(peak)}")
        print(f"{name}: {counts.total():,} calls in {cost}", flush=True)
        return cost, bodies

    def study(self, name, passes, **settings):
        """The options that name this study and its run."""
        judges = {vendor: {"concurrency": CONCURRENCY} for vendor in VENDORS}
        judges["google"]["requests_per_day"] = 100_000
        study = {
            "extends": "full",
            "census": "sample",
            "corpus": "cqs:packs/notes",
            "judges": judges,
            "passes": passes,
            "budget_usd": 100_000,
        }
        (self.folder / f"{name}.yaml").write_text(yaml.safe_dump(study | settings))
        return "--study", f"{name}.yaml", "--run", name

    def seconds_to_stop(self, number, named):
        def signal_when_busy(process):
            deadline = time.monotonic() + 120
            while self.server.seen()[0].total() < len(VENDORS) * CONCURRENCY:
                if time.monotonic() > deadline:
                    process.kill()
                    sys.exit("cqs judge never had all its calls in flight.")
                time.sleep(0.05)
            if number == signal.SIGINT:  # the first waits for the calls in flight
                process.send_signal(number)
                time.sleep(0.5)
            process.send_signal(number)

        self.server.reset(LATENCY_S, hangs=True)
        return self.measure(*CQS, "judge", *named, meanwhile=signal_when_busy, status=75).wall_s

    def median_s(self, *words):
        return statistics.median(self.measure(*CQS, *words).wall_s for _ in range(5))

    def imports_torch(self, *words):
        command = (sys.executable, "-X", "importtime", "-m", "cqs", *words)
        self.server.reset(latency_s=0)
        done = subprocess.run(
            command, cwd=self.folder, env=self.env, capture_output=True, text=True, check=True
        )
        return "torch" in {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def inspect_python():
    """None if it cannot be installed."""
    venv = cache_dir() / "bench" / INSPECT.replace("==", "-")
    sdks = [f"{name}=={version(name)}" for name in ("anthropic", "openai", "google-genai")]
    python, installed = venv / "bin" / "python", venv / "installed.txt"
    if installed.exists() and installed.read_text().split() == sdks:
        return python
    print(f"Installing {INSPECT} in {venv}", flush=True)
    for command in (
        (sys.executable, "-m", "venv", "--clear", venv),
        (python, "-m", "pip", "install", "-q", INSPECT, *sdks),
    ):
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            print(done.stderr[-1000:])
            return None
    installed.write_text("\n".join(sdks))
    return python


def canonical(bodies):
    return sorted(json.dumps(body, sort_keys=True) for body in bodies)


def figures(bench, inspect):
    """Yields each figure's name, its value and its limit."""
    named, spare = bench.study("study", PASSES), bench.study("spare", PASSES)
    tenfold = bench.study("tenfold", 10 * PASSES)
    for stage in ("generate", "sanitize-verify"):
        bench.measure(*CQS, stage, *named)
    for copy in ("spare", "tenfold"):
        shutil.copytree(bench.folder / "study", bench.folder / copy)

    for number in (signal.SIGTERM, signal.SIGINT):
        yield f"Seconds from {number.name} to exit 75", bench.seconds_to_stop(number, spare), 10
    with_torch = bench.imports_torch("judge", *spare, "--passes", "1")
    yield "Imports of torch by cqs judge", with_torch, 0

    # A child's peak memory starts from its parent's, so this comes before any bodies are kept.
    large, _ = bench.race("cqs judge, ten times the size", *CQS, "judge", *tenfold, times=10)
    ours, sent = bench.race("cqs judge", *CQS, "judge", *named)
    (bench.folder / "requests.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in sent))
    rival = ("requests.jsonl", str(CONCURRENCY))
    bare, replayed = bench.race("Bare loop", sys.executable, RIVALS / "bare_loop.py", *rival)
    if canonical(replayed) != canonical(sent):
        sys.exit("The bare loop did not send the requests that cqs sent.")
    yield "Wall time over the bare loop's", ours.wall_s / bare.wall_s, 1.25
    if inspect:
        theirs, _ = bench.race(INSPECT, inspect, RIVALS / "inspect_eval.py", *rival)
        yield "CPU time over Inspect AI's", ours.cpu_s / theirs.cpu_s, 1 / 3

    yield "Seconds for cqs --help", bench.median_s("--help"), 0.3
    yield "Seconds for cqs status", bench.median_s("status", *named), 1.5
    yield "Seconds for cqs judge with nothing left", bench.median_s("judge", *named), 1.5

    yield "Wall time at ten times the size, over the first", large.wall_s / ours.wall_s, 11
    yield "Megabytes at ten times the size", large.megabytes, 500


def print_verdicts(measured):
    """Of each name, value and limit. Returns whether any limit was missed."""
    missed = False
    for name, value, limit in measured:
        missed |= value > limit
        verdict = "MISSED" if value > limit else "met"
        print(f"{name}: {value:.3g} (at most {limit:.3g}, {verdict})", flush=True)
    return missed


def main():
    inspect = inspect_python()
    missed = not inspect
    print(f"{LATENCY_S * 1000:.0f} ms latency, concurrency {CONCURRENCY} for each vendor")
    with tempfile.TemporaryDirectory() as folder, remote_vendors() as server:
        missed |= print_verdicts(figures(Bench(Path(folder), server), inspect))
    if not inspect:
        print(f"MISSED: {INSPECT} could not be installed, so CPU time was not compared.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
