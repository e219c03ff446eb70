"""Which study and run a command means: the command line, then the environment, then .env."""

import json
import os
import subprocess
import sys

import pytest

from cqs.shipped import TOP


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())


def planned(lab, *words):
    plan = json.loads(lab.bare("plan", "--json", *words))
    return plan["study"], plan["run"]


def test_the_order_of_precedence(lab):
    assert planned(lab) == ("local", "results/local")
    (lab.folder / ".env").write_text((TOP / ".env.example").read_text())
    assert planned(lab) == ("full", "results/full")
    lab.env["STUDY"] = "v1"
    assert planned(lab) == ("v1", "results/v1")
    assert planned(lab, "--study", "study.yaml") == ("study", "results/study")


def test_a_run_named_on_the_command_line_supplies_its_own_study(lab):
    lab.cqs("generate")
    lab.env["STUDY"] = "full"
    lab.study_file.unlink()
    assert planned(lab, "--run", "run") == ("study", "run")


@pytest.mark.parametrize("script", ["generate", "sanitize_verify", "judge", "analyze"])
def test_each_script_is_its_command(lab, script):
    command = [sys.executable, TOP / "scripts" / f"{script}.py", "--study", "nowhere.yaml"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert "'nowhere.yaml' is neither a file nor a built-in study" in result.stderr
