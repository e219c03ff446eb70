"""`cqs plan`, `cqs status`, and the question before a paid stage."""

import json
import os
import select
import subprocess
import sys

import pytest

from tests.support.hardship import (
    DOLLAR_A_CALL,
    PATIENCE_S,
    Clock,
    Forked,
    for_a_dollar,
    script,
    seat,
    toolless,
)
from tests.support.lab import only
from tests.support.vendors import Answer


def plan(lab, *arguments):
    planned = json.loads(lab.cqs("plan", "--json", *arguments))
    return planned | {caller["caller"]: caller for caller in planned["callers"]}


def test_the_plan_of_the_full_study_needs_no_key_and_writes_nothing(lab):
    lab.env = {name: value for name, value in lab.env.items() if not name.endswith("_KEY")}
    lab.settings = {"extends": "full"}
    lab.study()
    ahead = plan(lab)
    judges = [ahead[name] for name in ("anthropic", "openai", "google")]
    assert [(judge["calls"], judge["days"]) for judge in judges] == [(702, 1), (702, 1), (702, 3)]
    assert (ahead["subject"]["records"], ahead["days"]) == (117, 3)
    openai = ahead["openai"]
    listed_usd = (1.75 * openai["input_tokens"] + 14 * openai["output_tokens"]) / 1e6
    assert openai["usd"] == pytest.approx(listed_usd, abs=1e-3)
    assert ahead["usd"] == pytest.approx(sum(caller["usd"] for caller in ahead["callers"]))
    assert f"about ${ahead['usd']:,.2f}, 3 day(s)" in lab.cqs("plan")

    lab.study(judges={"google": {"batch": True}}, budget_usd=1)
    batched = plan(lab)["google"]
    assert (batched["days"], batched["usd"]) == (1, pytest.approx(judges[2]["usd"] / 2, abs=1e-3))
    assert "not enough" in lab.cqs("plan")
    assert lab.vendors.requests == []
    assert not lab.run.path.exists()


def test_plan_and_status_follow_the_run(lab, monkeypatch):
    Clock(monkeypatch, "2027-01-11T09:00-08:00")
    seat(lab, "google", {"passes": 4}, requests_per_day=4, **DOLLAR_A_CALL)
    assert plan(lab)["google"]["basis"] == "assumed"
    script(lab, lambda call: Answer("?", usage=for_a_dollar(call).usage), then=for_a_dollar)
    lab.cqs("judge", status=75)

    lab.env = {}
    ahead = plan(lab)["google"]
    assert [ahead[key] for key in ("calls", "usd", "days", "basis")] == [5, 5, 3, "measured"]
    status = lab.status()
    keys = ("done", "left", "failed", "spent_usd", "calls_today")
    assert [status["google"][key] for key in keys] == [3, 5, 1, 4, 4]
    assert (status["verified"], status["complete"]) == (True, False)
    shown = lab.cqs("status")
    assert ["google", "3", "5", "0", "1", "0", "4/4", "4.00"] in map(str.split, shown.splitlines())
    assert "Next: cqs judge" in shown


def on_a_terminal(lab, command, *arguments, typed=b"", status=0, prepare=None):
    screen, terminal = os.openpty()
    child = Forked(lab, command, *arguments, terminal=terminal, prepare=prepare)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "r+b", buffering=0) as user:
        while select.select([user], [], [], PATIENCE_S)[0]:
            try:
                shown += (more := user.read(65536))
            except OSError:  # how Linux says that the other end is closed
                break
            if not more:
                break
            if typed and b"Go on?" in shown:
                user.write(typed)
                typed = b""
    child.finish(status)
    return shown.decode()


def test_on_a_terminal_each_paid_stage_shows_its_cost_and_asks(lab):
    toolless(lab, judges=only("openai"))
    for refusal in (b"n\n", b"\n", b"\x04"):
        assert "about $" in on_a_terminal(lab, "generate", typed=refusal, status=75)
    assert lab.vendors.calls == []
    on_a_terminal(lab, "generate", typed=b"y\n")
    lab.cqs("sanitize-verify")

    shown = on_a_terminal(lab, "judge", typed=b"n\n", status=75)
    assert shown.index("SML-001: ") < shown.index("Answer ") < shown.index("about $")
    assert "NORM-001" not in shown  # it is no sentinel
    assert len(lab.vendors.calls) == 4
    assert "Go on?" not in on_a_terminal(lab, "judge", "--yes")
    assert len(lab.vendors.calls) == 8
    assert "Go on?" not in on_a_terminal(lab, "judge")


def test_the_estimate_is_always_printed_and_a_person_is_asked_past_a_pipe(lab):
    toolless(lab, judges=only("openai"))

    def log_to_a_file():
        sys.stdout = sys.stderr = (lab.folder / "log").open("w")

    shown = on_a_terminal(lab, "generate", typed=b"n\n", status=75, prepare=log_to_a_file)
    assert "This costs about $" in shown
    assert "4 calls, about $" in (lab.folder / "log").read_text()
    assert lab.vendors.calls == []
    assert "4 calls, about $" in lab.cqs("generate")


def test_idle_commands_import_neither_torch_nor_an_sdk(lab):
    seat(lab, "openai")
    lab.cqs("judge")
    program = f"""
import sys
from cqs.cli import main
for words in {[["--help"], lab.words("status"), lab.words("judge"), ["plan", "--study", "local"]]}:
    assert not main(words, standalone_mode=False)
assert not {{"torch", "anthropic", "openai", "google.genai", "mcp", "scipy"}} & set(sys.modules)
import cqs.generate.answering, cqs.generate.stage, cqs.pipeline.whole_study
assert "torch" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
