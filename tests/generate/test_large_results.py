import json

import pytest

from cqs.files.json_input import as_text
from cqs.runs.folder import RunFolder
from tests.support.lab import DATA_CALL


@pytest.fixture
def answered(lab):
    lab.study(queries=["NORM-001"])
    lab.cqs("generate")
    return lab


def data_calls(run):
    return [c for r in run.responses() for c in r.tool_calls if c.tool_name == DATA_CALL[0]]


@pytest.mark.parametrize("room", [0, -1])
def test_every_condition_is_refused_the_same_results_whatever_guidance_they_hold(answered, room):
    plain, guided = sorted((call.model_saw for call in data_calls(answered.run)), key=len)
    assert len(guided) > len(plain) + 100
    answered.run = RunFolder(answered.folder / "second")
    answered.study(server={"max_result_characters": len(plain) + room})
    answered.cqs("generate")
    answered.cqs("sanitize-verify")
    calls = data_calls(answered.run)
    assert [(call.too_large, call.is_error) for call in calls] == [(room < 0, room < 0)] * 2
    if room < 0:
        (message,) = {json.loads(call.model_saw)["error"] for call in calls}
        assert "Narrow the request" in message
        assert as_text(calls[0].result) == guided


def test_there_is_a_limit_by_default_and_reuse_respects_it(answered, monkeypatch):
    assert answered.run.manifest().result_limit == 50_000
    monkeypatch.setattr("cqs.runs.manifest.RESULT_LIMIT", 50)
    old, answered.run = answered.run, RunFolder(answered.folder / "second")
    assert "took over 0 answers" in answered.cqs("generate", "--reuse", old.path)
    assert all(call.too_large for call in data_calls(answered.run))
