"""The loopback vendors in a process of their own, so that their CPU time is nobody else's."""

import json
import multiprocessing
from collections import Counter
from contextlib import contextmanager, suppress

from tests.support.lab import DIMENSIONS, consult
from tests.support.vendors import Answer, Fault, Vendors
from tests.support.vendors.wire import Refusal

PARAGRAPH = (
    "\n\n**Median household income** is $96,334 (margin of error ±$298 at 90% confidence), from "
    "table B19013 of the 2020-2024 ACS 5-year estimates, for state FIPS 06. The coefficient of "
    "variation is 0.2%, so the estimate is reliable.\n\n- It is in 2024 dollars.\n- It describes "
    "the whole period, and should not be compared with one that overlaps it."
)
REASON = "It names the table, the period and the geography, and weighs the margin of error. " * 2
MARKS = {name: {"reason": REASON, "score": 2} for name in DIMENSIONS}
VERDICT = json.dumps(
    {"answer_a": MARKS, "answer_b": MARKS, "preference_reason": REASON, "preference": "tie"}
)


class _Tolerant(Vendors):
    """Takes parameters that cqs never sends, as a rival's requests have some."""

    def __init__(self):
        super().__init__(self._respond)
        self.hangs, self.keeps_bodies, self.bodies, self.counts = False, False, [], Counter()
        for wire in self._wires.values():
            wire.read = suppressing_refusals(wire.read)

    def record(self, call):
        self.counts[call.vendor] += 1
        if self.keeps_bodies:
            self.bodies.append({"vendor": call.vendor, "model": call.model, "body": call.body})

    def _respond(self, call):
        if self.hangs:
            return Fault("hang")
        if not call.tools:
            return Answer(VERDICT)
        answer = consult(call)
        answer.text += PARAGRAPH * 8 if answer.text else ""
        return answer


def suppressing_refusals(read):
    def tolerant(body, call):
        with suppress(Refusal):
            read(body, call)

    return tolerant


def _serve(pipe):
    with _Tolerant() as vendors:
        pipe.send(vendors.env)
        while (settings := pipe.recv()) is not None:
            pipe.send((vendors.counts.copy(), vendors.peak.copy(), list(vendors.bodies)))
            if settings:
                vars(vendors).update(settings, bodies=[], counts=Counter(), peak=Counter())


class Remote:
    def __init__(self, pipe):
        self._pipe, self.env = pipe, pipe.recv()

    def reset(self, latency_s, hangs=False, keeps_bodies=False):
        self._pipe.send({"latency_s": latency_s, "hangs": hangs, "keeps_bodies": keeps_bodies})
        self._pipe.recv()

    def seen(self):
        """Since the reset: calls by vendor, the most that each had at once, and the bodies."""
        self._pipe.send({})
        return self._pipe.recv()


@contextmanager
def remote_vendors():
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], daemon=True)
    process.start()
    theirs.close()
    yield Remote(ours)
    ours.send(None)
    process.join()
