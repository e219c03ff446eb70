from collections import Counter

import pytest

from cqs.files import jsonl
from cqs.runs.records import Judgment, Response
from tests.pipeline.test_attribute import keyed
from tests.support.lab import only


@pytest.fixture
def readings(monkeypatch):
    """How often each file of answers or judgments is read from its beginning."""
    counts, begin = Counter(), jsonl.Follower.new_records

    def counted(follower):
        name = str(follower._path).partition("/run/")[2]
        if not follower._offset and follower._model in (Response, Judgment):
            counts[name] += 1
        return begin(follower)

    monkeypatch.setattr(jsonl.Follower, "new_records", counted)
    return counts


def test_each_command_reads_a_run_once(lab, readings):
    lab.study(judges=only("openai"))
    for command in ("all", "plan", "status", "judge", "analyze", "audit"):
        readings.clear()
        lab.cqs(command)
        assert readings == {"responses.jsonl": 1, "judgments/openai.jsonl": 1}, command


def test_each_command_reads_an_attribution_once(lab, readings):
    keyed(lab)
    readings.clear()
    lab.cqs("attribute", "--rounds", 2)
    assert readings["responses.jsonl"] == 1
    for command in ("status", "analyze", "audit"):
        readings.clear()
        lab.cqs(command)
        assert readings == {"responses.jsonl": 1, "attribution/responses.jsonl": 1}, command
