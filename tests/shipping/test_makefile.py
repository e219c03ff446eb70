"""The Makefile, in a copy whose programs only write down how they were called."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from cqs.shipped import TOP

RECORDER = f"""#!{sys.executable} -S
import json, os, signal, sys
with open("calls.jsonl", "a") as log:
    print(json.dumps(sys.argv[1:]), file=log)
if any(word in sys.argv for word in os.environ.get("FAILING", "").split()):
    sys.exit(75)
if os.environ.get("HANGING") in sys.argv:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("The stage got SIGTERM."))
    print("started", flush=True)
    signal.pause()
"""
STAGES = [f"scripts/{name}.py" for name in ("generate", "sanitize_verify", "judge", "analyze")]
AWKWARD = 'my runs/it\'s "x"; `touch made` & $HOME ${RUN} $(shell touch made) #1 * \\ | é'


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        for name in ("Makefile", "requirements.lock"):
            shutil.copy(TOP / name, folder)
        (folder / ".venv/bin").mkdir(parents=True)
        for name in ("python", "cqs", "docker"):
            (folder / ".venv/bin" / name).write_text(RECORDER)
            (folder / ".venv/bin" / name).chmod(0o755)

    def start(self, *words, **env):
        return subprocess.Popen(
            ["make", "DOCKER=.venv/bin/docker", "VENV=.venv", *words],
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], "CQS_IMAGE": "1", **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def make(self, *words, status=0, **env):
        process = self.start(*words, **env)
        output = process.communicate(timeout=60)[0]
        assert process.returncode == status, output
        return output

    @property
    def calls(self):
        return [json.loads(line) for line in (self.folder / "calls.jsonl").read_text().splitlines()]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize(
    ("target", "setting"),
    [
        *(("all", name) for name in ("STUDY", "RUN")),
        *(("generate", name) for name in ("QUERIES", "PASSES", "SHARD", "REUSE")),
        *((target, "RUN") for target in ("plan", "status", "audit")),
        *(("judge", "VENDOR"), ("probe", "VENDOR"), ("bundle", "OUT"), ("corpus", "STUDY")),
    ],
)
def test_a_setting_stays_text(checkout, target, setting):
    checkout.make(target, f"{setting}={AWKWARD}")
    for call in checkout.calls:
        assert call[call.index(f"--{setting.lower()}") + 1] == AWKWARD
    assert not (checkout.folder / "made").exists()


@pytest.mark.parametrize(("typed", "flags"), [("YES=1", ["--yes"]), ("YES=0", []), ("YES=no", [])])
def test_only_a_yes_skips_the_question_before_spending(checkout, typed, flags):
    checkout.make("judge", typed, STUDY="left to cqs, which ranks it below a run's own")
    assert checkout.calls == [["scripts/judge.py", *flags]]


@pytest.mark.parametrize("reached", [1, 2])
def test_nothing_is_judged_after_an_earlier_stage_fails(checkout, reached):
    checkout.make("all", status=2, FAILING=STAGES[reached - 1])
    assert [call[0] for call in checkout.calls] == STAGES[:reached]


def test_a_judge_with_work_left_still_gives_a_report_and_a_failing_status(checkout):
    checkout.make("all", status=2, FAILING="scripts/judge.py --check")
    assert checkout.calls[2:] == [[STAGES[2]], [STAGES[3]], ["status", "--check"]]


def test_sigterm_reaches_the_stage_and_no_other_begins(checkout):
    with checkout.start("all", HANGING="scripts/judge.py") as process:
        assert process.stdout.readline() == "started\n"
        process.send_signal(signal.SIGTERM)
        assert "The stage got SIGTERM." in process.communicate(timeout=60)[0]
    assert process.returncode != 0
    assert [call[0] for call in checkout.calls] == STAGES[:3]


def test_bench_goes_on_after_a_missed_target(checkout):
    (checkout.folder / "tests/bench").mkdir(parents=True)
    for name in ("first", "recall", "second"):
        (checkout.folder / f"tests/bench/{name}.py").touch()
    output = checkout.make("bench", status=2, FAILING="tests.bench.first")
    assert [call[1] for call in checkout.calls[1:]] == ["tests.bench.first", "tests.bench.second"]
    assert "Missed a target: first\n" in output


def test_docker_all_builds_and_runs_with_no_key_on_a_command_line(checkout):
    (checkout.folder / ".env").touch()
    checkout.make("docker-all", f"RUN={AWKWARD}", "WAIT=1", GOOGLE_API_KEY="secret")
    build, run = checkout.calls
    assert build[:3] == ["build", "--tag", "cqs"]
    assert run[-5:] == ["cqs", "make", "all", f"RUN={AWKWARD}", "WAIT=1"]
    assert f"{checkout.folder}/results:/app/results" in run
    assert f"{checkout.folder}/.env:/app/.env:ro" in run
    assert f"{os.getuid()}:{os.getgid()}" in run
    assert "GOOGLE_API_KEY" in run
    assert "secret" not in " ".join(run)


def test_help_lists_the_targets(checkout):
    listed = {line.split()[0] for line in checkout.make("help").splitlines()}
    assert listed >= {
        *("all", "generate", "verify", "judge", "analyze", "plan", "status", "probe", "audit"),
        *("bundle", "image", "docker-all", "install", "lock", "test", "lint", "bench"),
    }
