"""Putting the cases to one judge, and tabulating how the judges did."""

from statistics import fmean

from tabulate import tabulate

from cqs.console import Progress
from cqs.errors import CqsError
from cqs.files.hashing import hash_json
from cqs.files.jsonl import Appender, read_records
from cqs.judge.probe.cases import EXPECTATIONS, Case, load_cases
from cqs.judge.scorer import PairScorer
from cqs.judge.verdict import TRUNCATED, Verdict
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.workers import Workers
from cqs.runs.attempts import Attempts
from cqs.runs.fingerprints import judge_inputs
from cqs.runs.records import Record
from cqs.runs.state import RunState


class Outcome(Record):
    case: str
    kind: str
    lead: int
    verdict: Verdict
    model: str
    config_hash: str


class Probe:
    def __init__(self, state: RunState, judge: str) -> None:
        self.judge, self._manifest = judge, state.manifest
        self._path = state.run.file(f"probe/{judge}")
        inputs = hash_json(judge_inputs(state.manifest, judge))
        self._hashes = {
            case: hash_json([inputs, case if case.facts else case[:-1]]) for case in load_cases()
        }

    def outcomes(self) -> list[Outcome]:
        """Those of the judge as it is now set up; a changed prompt or model is tried afresh."""
        stored = read_records(self._path, Outcome)
        return [outcome for outcome in stored if outcome.config_hash in self._hashes.values()]

    def left(self) -> list[Case]:
        done = {outcome.config_hash for outcome in self.outcomes()}
        return [case for case, config_hash in self._hashes.items() if config_hash not in done]

    async def run(self, caller: Caller, progress: Progress) -> list[CqsError]:
        """Returns why cases are left, if any are."""
        scorer = PairScorer(caller, self._manifest)
        with (
            Appender(self._path) as log,
            Appender(self._path.with_suffix(".failures.jsonl")) as failures,
        ):
            workers = Workers[Case](caller, failures, Attempts(), [log])

            async def put(case: Case) -> None:
                truncations = workers.failures(case)[TRUNCATED]
                seed = caller.spec.seed_for(workers.attempt_number(case))
                verdict, paid = await scorer.assess(case.pair, truncations, seed)
                log.append(
                    Outcome(
                        case=case.label,
                        kind=case.kind,
                        lead=case.lead(verdict),
                        verdict=verdict,
                        model=paid.reply.model,
                        config_hash=self._hashes[case],
                    )
                )
                progress.advance()

            await workers.work_through(self.left(), put)
        return workers.conclude()


def summary(probes: list[Probe]) -> str:
    outcomes = [probe.outcomes() for probe in probes]
    rows = [
        [kind, expectation.wording, *(_cell(kind, own) for own in outcomes)]
        for kind, expectation in EXPECTATIONS.items()
    ]
    table = tabulate(rows, ["altered answer", "should get", *(probe.judge for probe in probes)])
    return f"{table}\nRight of tried, and in brackets the altered answer's mean lead in CQS points."


def _cell(kind: str, outcomes: list[Outcome]) -> str:
    leads = [outcome.lead for outcome in outcomes if outcome.kind == kind]
    right = sum(EXPECTATIONS[kind].holds(lead, 0) for lead in leads)
    return f"{right}/{len(leads)} ({fmean(leads):+.1f})" if leads else "not tried"
