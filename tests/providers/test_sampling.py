import pytest
from pydantic import ValidationError

from cqs.runs.folder import RunFolder
from cqs.study.models import ModelSpec
from tests.providers.calling import ask, call, spec_of
from tests.support.hardship import script, seat, subject, toolless
from tests.support.vendors import Answer, Fault


def seeds(lab):
    return [call.body["generationConfig"]["seed"] for call in lab.vendors.calls]


@pytest.mark.parametrize(
    ("vendor", "seed"), [("openai", None), ("google", 0), ("openai-compatible", 0)]
)
def test_zero_is_sent(vendors, vendor, seed):
    vendors.sampling = True
    call(spec_of(vendors, vendor, temperature=0, seed=seed), "generate", ask(seed=seed))
    body = vendors.calls[0].body
    sent = body.get("generationConfig", body)
    assert (sent["temperature"], sent.get("seed")) == (0, seed)


@pytest.mark.parametrize(
    ("vendor", "name"), [("anthropic", "temperature"), ("openai", "seed"), ("local", "seed")]
)
def test_a_vendor_that_has_none_refuses_it(vendor, name):
    with pytest.raises(ValidationError, match=f"takes no `{name}`"):
        ModelSpec(vendor=vendor, model="m", **{name: 0})


def test_a_request_with_no_seed_is_hashed_as_it_was():
    fields = {"system", "turns", "max_tokens", "tools", "allow_tools", "json_schema"}
    assert ask().model_dump(mode="json").keys() == fields


def test_each_repeat_and_each_new_try_has_its_own_seed(lab):
    lab.vendors.sampling = True
    toolless(lab, repeats=2)
    subject(lab, "google", seed=7)
    script(lab, Fault("overload"), Answer(""))
    lab.cqs("generate")
    assert seeds(lab)[:2] == [7, 7]  # an outage is no new try
    assert len(set(seeds(lab))) == 3


def test_each_pass_has_its_own_seed_and_a_batch_the_same(lab, monkeypatch):
    monkeypatch.setattr("cqs.judge.batches.POLL_S", 0)
    lab.vendors.sampling = True
    sent = []
    for batch in (False, True):
        lab.run = RunFolder(lab.folder / f"run-{batch}")
        seat(lab, "google", seed=7, batch=batch)
        lab.vendors.calls.clear()
        script(lab, "No idea.")
        lab.cqs("judge", "--wait")
        sent.append(sorted(seeds(lab)))
    assert sent[0] == sent[1]
    assert (len(sent[0]), len(set(sent[0]))) == (5, 3)
