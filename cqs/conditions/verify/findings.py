"""Running every check over a run's responses."""

import itertools
import re
from collections.abc import Iterator

from cqs.conditions.leaks import LeakDetector
from cqs.conditions.matching import GuidanceIndex, items_in
from cqs.conditions.verify import checks
from cqs.files.hashing import hash_json
from cqs.runs.records import Finding, Response, Verification
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, Selection
from cqs.study.design import Study

_EMPTY_BUNDLE = re.compile(r'"guidance": ?\[\]')


def verify_responses(state: RunState, part: Selection, responses_sha256: str) -> Verification:
    """All of the shard's answers are checked; only those of the chosen queries must be there."""
    manifest, study = state.manifest, state.manifest.study
    queries = {query.id: query for query in part.shard.select(manifest.queries)}
    responses = [
        response
        for _, response in sorted(state.responses.items())
        if response.query_id in queries and response.condition in study.conditions
    ]
    guidance = state.run.guidance()
    served = (item for r in responses for call in r.tool_calls for item in items_in(call.result))
    detector = LeakDetector(study, GuidanceIndex(itertools.chain(guidance.items(), served)))

    findings = [*_flawed_records(state, part), *checks.unequal_data_tools(study, responses)]
    if manifest.hashes.guidance_snapshot not in (None, hash_json(guidance)):
        findings.append(Finding(check="pack", detail="guidance.json is not the pack of this run"))
    for response in responses:
        findings += _in_one(detector, response)
        if not manifest.imported_from:  # the original's records do not say what was offered
            findings += checks.departures_from_design(study, queries[response.query_id], response)
    notes = list(_notes(study, responses))
    # Until the run is whole, its few answers may all have had good reason to call no tool.
    untreated = [
        *_arms_without_guidance(study, list(state.responses.values())),
        *_arms_without_answers(state),
    ]
    (notes if state.answers_left(EVERYTHING) else findings).extend(untreated)
    settled = state.settled_queries()

    return Verification(
        passed=not findings,
        findings=findings,
        notes=notes,
        responses_sha256=responses_sha256,
        queries=[query_id for query_id in queries if query_id in settled],
        shard=None if part.shard == WHOLE else str(part.shard),
    )


def _flawed_records(state: RunState, part: Selection) -> Iterator[Finding]:
    for task in state.answers_left(part):
        detail = "there is no answer. Run `cqs generate`, or verify a part with --queries"
        yield Finding(
            check="missing", query_id=task.query.id, condition=task.condition, detail=detail
        )
    queries = state.manifest.queries
    of_other_shards = {q.id for q in queries} - {q.id for q in part.shard.select(queries)}
    for check, records, problem in (
        ("stale", state.stale, f"was made from other inputs: {state.way_forward}"),
        ("doubled", state.doubled, "is there twice: delete one of the lines"),
    ):
        for query_id, name in records:
            if query_id not in of_other_shards:
                yield Finding(check=check, query_id=query_id, detail=f"{name} {problem}")


def _in_one(detector: LeakDetector, response: Response) -> Iterator[Finding]:
    study = detector.study
    if not response.response_text.strip():
        yield checks.finding("empty", response, "the answer is empty")
    if study.is_guided(response.condition):
        yield from checks.withheld_guidance(study, detector.index, response)
    else:
        for leak in dict.fromkeys(detector.in_response(response)):
            yield checks.finding(leak.check, response, str(leak))
    yield from checks.calls_not_offered(study, response)
    yield from checks.wrong_chunks(study, response)


def _arms_without_guidance(study: Study, responses: list[Response]) -> Iterator[Finding]:
    for name in filter(study.is_guided, study.conditions):
        own = [response for response in responses if response.condition == name]
        if own and not any(_got_guidance(study, response) for response in own):
            detail = "no answer got any guidance, so the treatment was never given"
            yield Finding(check="no_guidance", condition=name, detail=detail)


def _arms_without_answers(state: RunState) -> Iterator[Finding]:
    answered = {condition for _, condition in state.responses}
    tasks = (t for t in EVERYTHING.answer_tasks(state.manifest) if t.condition not in answered)
    for name, lacking in {t.condition: r for t in tasks if (r := state.no_answer(t))}.items():
        detail = (
            f"no query was answered ({lacking.kind}: {lacking.detail}). Mend the condition, or "
            "run `cqs generate --retry-failed`"
        )
        yield Finding(check="no_answers", condition=name, detail=detail)


def _got_guidance(study: Study, response: Response) -> bool:
    """A server's guidance need not carry ids, but an empty bundle is none."""
    return bool(response.pragmatics_returned) or any(
        (call.tool_name == study.server.guidance_tool and not call.is_error)
        or f'"{study.server.guidance_key}"' in call.model_saw
        for call in response.tool_calls
        if not _EMPTY_BUNDLE.search(call.model_saw)
    )


def _notes(study: Study, responses: list[Response]) -> Iterator[Finding]:
    for notice in study.notices():
        yield Finding(check="design", detail=notice)
    if len({tuple(study.data_tools(name)) for name in study.conditions}) > 1:
        detail = "by design the conditions differ in data tools, so the result measures tool access"
        yield Finding(check="design", detail=detail)
    if len({own.base_prompt or study.base_prompt for own in study.conditions.values()}) > 1:
        yield Finding(check="design", detail="by design the conditions differ in base prompt")
    for response in responses:
        if study.is_guided(response.condition) and not _got_guidance(study, response):
            yield checks.finding("no_guidance", response, "a guided model got no guidance")
        for call in response.tool_calls:
            if not call.executed:
                detail = f"its model asked for {call.tool_name}, which was not offered or run"
                yield checks.finding("refused_call", response, detail)
