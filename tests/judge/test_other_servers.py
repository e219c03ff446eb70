import json

import pytest

from cqs.judge.verdict import read_verdict
from cqs.providers.calls.caller import PaidReply
from cqs.providers.calls.workers import AttemptFailed
from cqs.runs.turns import Reply, Usage
from cqs.study.loader import load_study
from tests.support.hardship import behave, judgments, script, toolless
from tests.support.lab import only
from tests.support.vendors import Answer


def read(text):
    reply = Reply(text=text, stop="end", raw_stop="stop", usage=Usage(), model="m")
    return read_verdict(PaidReply(reply=reply, cost_usd=None), load_study("full").rubric)


def ending(raw_stop, edit=str):
    return lambda call: Answer(edit(behave(call).text), raw_stop=raw_stop)


def test_a_whole_verdict_is_read_however_it_ends_and_no_other(lab):
    own = {"vendor": "openai-compatible", "model": "qwen3:8b", "concurrency": 1, "batch": False}
    own |= {"base_url": lab.vendors.compatible_url, "price": {"input": 0, "output": 0}}
    toolless(lab, judges=only("openai", **own))
    lab.ready_to_judge()
    script(
        lab,
        ending("LENGTH"),
        ending("STOP"),
        ending("something_new", lambda text: text[:-1]),
        ending("something_new"),
        ending("stop", lambda text: text.replace('"reason": "', '"reason": "One.\n\tTwo. ')),
    )
    lab.cqs("judge")
    cut_off, unfinished = lab.run.failures()
    assert (cut_off.kind, unfinished.kind) == ("truncated", "unfinished")
    assert "`max_tokens`" in cut_off.detail
    assert judgments(lab)[2].reasons["A"]["D1"].startswith("One.\n\tTwo.")
    assert len(lab.vendors.calls) == 6


def test_a_line_break_changes_no_score(shared):
    text = (shared / "inputs/verdict-line-break.txt").read_text()
    broken, whole = read(text), read(text.replace(".\nGives", r".\nGives"))
    assert broken == whole
    assert [mark.score for mark in broken.answer_a.values()] == [2] * 6


def test_text_that_could_not_be_stored_is_malformed():
    marks = {f"D{n}": {"reason": "\ud800", "score": 1} for n in range(1, 7)}
    verdict = {"answer_a": marks, "answer_b": marks, "preference_reason": "", "preference": "A"}
    for text in (json.dumps(verdict), "[" * 5000):
        with pytest.raises(AttemptFailed):
            read(text)
