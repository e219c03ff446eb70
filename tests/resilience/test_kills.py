"""50 seeded kills: half from outside at a random moment, half in the middle of a write."""

import itertools
import os
import random
import signal
import time
from collections import Counter

import httpx2

from tests.support.hardship import (
    TOOLLESS,
    VENDORS,
    Forked,
    behave,
    judgments,
    toolless,
    wait_until,
)

KILLS = 25  # in each stage
CONCURRENCY = 2


def dies_while_writing(number, share):
    def prepare():
        write, count = os.write, itertools.count(1)

        def fatal(descriptor, data):
            if data.endswith(b"}\n") and next(count) == number:
                write(descriptor, data[: min(round(share * len(data)), len(data))])
                os.kill(os.getpid(), signal.SIGKILL)
            return write(descriptor, data)

        os.write = fatal

    return prepare


def killed_life(lab, command, seed, most_calls):
    """Runs the command until it is killed, and returns the calls that it made."""
    draw, before = random.Random(seed), len(lab.vendors.calls)
    if seed % 2:
        share = draw.choice([0, draw.random(), draw.random(), 1])
        child = Forked(
            lab, command, prepare=dies_while_writing(draw.randint(1, 3 * most_calls), share)
        )
    else:
        child, calls = Forked(lab, command), draw.randint(0, most_calls)
        wait_until(lambda: len(lab.vendors.calls) >= before + calls)
        time.sleep(draw.uniform(0, 0.02))
        child.signal(signal.SIGKILL)
    child.finish(-signal.SIGKILL)
    # By the time that it answers this, the server has read all that the child sent.
    httpx2.get(lab.vendors.url, verify=False, trust_env=False)
    return lab.vendors.calls[before:]


def test_judging_survives_kills(lab):
    judges = {name: {"concurrency": CONCURRENCY, "requests_per_day": None} for name in VENDORS}
    toolless(lab, TOOLLESS, judges=judges, passes=20)
    lab.ready_to_judge()
    lab.cqs("judge", "--passes", 1)
    lab.vendors.latency_s = 0.02
    stored, repeated = judgments(lab), 0

    for seed in range(KILLS):
        calls = killed_life(lab, "judge", seed, most_calls=12)
        earlier, stored = stored, judgments(lab)
        kept = {judgment.preference_reason for judgment in stored}
        assert kept >= {judgment.preference_reason for judgment in earlier}
        in_flight = Counter(c.vendor for c in calls if f"{c.vendor} {c.number}" not in kept)
        assert max(in_flight.values(), default=0) <= CONCURRENCY, seed
        repeated += in_flight.total()

    lab.vendors.latency_s = 0
    lab.cqs("judge")
    final = judgments(lab)
    assert len(final) == 360
    assert all(judgment in final for judgment in stored)
    assert len(lab.vendors.calls) == 360 + repeated > 360 + KILLS
    status = lab.status()
    for name in VENDORS:
        assert status[name]["calls_today"] >= len(lab.vendors.calls_to(name))
        recorded_usd = sum(judgment.cost_usd for judgment in final if judgment.judge == name)
        assert status[name]["spent_usd"] >= recorded_usd - 1e-6


def test_answering_survives_kills_in_the_middle_of_conversations(lab):
    lab.study(queries=None, subject={"concurrency": CONCURRENCY})
    lab.cqs("generate", "--queries", "NORM-001")
    lab.vendors.respond, lab.vendors.latency_s = behave, 0.02
    stored, asked, reached, resumed = lab.run.responses(), set(), {}, 0

    def conversation(call):
        return call.user, len(call.tools)

    def check(calls):
        """No turn is asked for once a later one of its conversation has been."""
        for call in calls:
            assert call.rejection is None
            assert call.rounds >= reached.get(conversation(call), 0)
            reached[conversation(call)] = call.rounds
        turns = [(conversation(call), call.rounds) for call in calls]
        assert len(set(turns)) == len(turns)
        assert len(asked.intersection(turns)) <= CONCURRENCY
        assert not {(r.query_text, len(r.tools)) for r in stored} & set(map(conversation, calls))
        asked.update(turns)

    for seed in range(KILLS, 2 * KILLS):
        calls = killed_life(lab, "generate", seed, most_calls=6)
        check(calls)
        resumed += any(call.rounds for call in calls[:1])
        earlier, stored = stored, lab.run.responses()
        assert stored[: len(earlier)] == earlier

    lab.vendors.calls.clear()
    lab.vendors.latency_s = 0
    lab.cqs("generate")
    check(lab.vendors.calls)
    assert resumed >= 5
    responses = lab.run.responses()
    assert len({response.key for response in responses}) == len(responses) == 78
    assert Counter(len(response.tool_calls) for response in responses) == {1: 39, 2: 39}
    lab.cqs("sanitize-verify")
