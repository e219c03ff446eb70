"""Running every check over a run's responses."""

from collections.abc import Iterator

from cqs import shipped
from cqs.conditions.leaks import LeakDetector
from cqs.conditions.verify.checks import Fault, faults_of
from cqs.files.hashing import hash_json
from cqs.runs.flaws import find_flaws, way_forward
from cqs.runs.records import Finding, Response, Verification
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, Selection
from cqs.study.design import Study
from cqs.types import AnswerId, draw_of


def verify_responses(state: RunState, selection: Selection, responses_sha256: str) -> Verification:
    """All of the shard's answers are checked; only those of the chosen queries must be there."""
    manifest, study, guidance = state.manifest, state.manifest.study, state.run.guidance()
    detector, treated = LeakDetector(study, guidance), set()
    for response in state.responses():
        for call in response.tool_calls:
            detector.learn(call)
        if response.got_guidance(study.server.guidance_tool, study.server.guidance_key):
            treated.add(response.key)

    findings, notes = list(_of_the_records(state, selection)), list(_of_the_design(study))
    if manifest.hashes.guidance_snapshot not in (None, hash_json(guidance)):
        findings.append(Finding(check="pack", detail="guidance.json is not the pack of this run"))
    queries = {query.id: query for query in selection.shard.select(manifest.queries)}
    planned = {task.key for task in Selection(shard=selection.shard).answer_tasks(manifest)}
    own, detector_for = sorted(planned & state.answers.keys()), detector.by_answer(manifest)
    for response in state.responses(own):
        faults = faults_of(
            state, detector, detector_for(response.key), queries[response.query_id], response
        )
        findings += [_finding(response.key, *fault) for fault in faults]
        notes += [_finding(response.key, *note) for note in _notes(study, response, treated)]
    findings += _blind_spot(state, detector, treated)
    # Until the run is whole, its few answers may all have had good reason to call no tool.
    (notes if state.answers_left(EVERYTHING) else findings).extend(_untreated(state, treated))

    settled = state.settled_queries()
    return Verification(
        passed=not findings,
        findings=findings,
        notes=notes,
        responses_sha256=responses_sha256,
        queries=[query_id for query_id in queries if query_id in settled],
        shard=None if selection.shard == WHOLE else str(selection.shard),
    )


def _finding(answer: AnswerId, check: str, detail: str) -> Finding:
    if draw := draw_of(answer.subject, answer.repeat):
        detail += f" ({', '.join(draw)})"
    return Finding(check=check, query_id=answer.query, condition=answer.condition, detail=detail)


def _of_the_records(state: RunState, selection: Selection) -> Iterator[Finding]:
    for task in state.answers_left(selection):
        detail = "there is no answer. Run `cqs generate`, or verify a part with --queries"
        yield _finding(task.key, "missing", detail)
    queries = state.manifest.queries
    of_other_shards = {q.id for q in queries} - {q.id for q in selection.shard.select(queries)}
    for flaw in find_flaws(state):
        if (query_id := flaw.record.query if flaw.record else None) not in of_other_shards:
            check = "stale" if flaw.check == "foreign" else flaw.check
            advice = f" Undo the edit, or {way_forward(state)}" * (flaw.check == "stale")
            yield Finding(check=check, query_id=query_id, detail=f"{flaw}{advice}".rstrip("."))


def _blind_spot(state: RunState, detector: LeakDetector, treated: set[AnswerId]) -> list[Finding]:
    """A search that had nothing to look for proves nothing."""
    study = state.manifest.study
    has_own_pack = study.pack and not study.pack.startswith(shipped.PREFIX)
    is_informed = detector.knows_the_servers_guidance or (has_own_pack and not treated)
    if is_informed or not (state.answers and any(map(study.is_guided, study.conditions))):
        return []
    detail = (
        "the server has returned no guidance that could be looked for: no item with a "
        f"`context_id`, and no text of six words from {study.server.guidance_tool} or under "
        f"'{study.server.guidance_key}'. Check those names under `server`, or answer more queries"
    )
    return [Finding(check="unknown_guidance", detail=detail)]


def _untreated(state: RunState, treated: set[AnswerId]) -> Iterator[Finding]:
    study, answered = state.manifest.study, {answer.condition for answer in state.answers}
    for name in answered.difference(answer.condition for answer in treated):
        if name in study.conditions and study.is_guided(name):
            detail = "no answer got any guidance, so the treatment was never given"
            yield Finding(check="no_guidance", condition=name, detail=detail)
    tasks = (t for t in EVERYTHING.answer_tasks(state.manifest) if t.key.condition not in answered)
    for name, why in {t.key.condition: r for t in tasks if (r := state.no_answer(t))}.items():
        detail = (
            f"no query was answered ({why.kind}: {why.detail}). Mend the condition, or run "
            "`cqs generate --retry-failed`"
        )
        yield Finding(check="no_answers", condition=name, detail=detail)


def _of_the_design(study: Study) -> Iterator[Finding]:
    details = study.notices()
    if study.measures_tool_access:
        details += [
            "by design the conditions differ in data tools, so the result measures tool access"
        ]
    if len({own.base_prompt or study.base_prompt for own in study.conditions.values()}) > 1:
        details += ["by design the conditions differ in base prompt"]
    return (Finding(check="design", detail=detail) for detail in details)


def _notes(study: Study, response: Response, treated: set[AnswerId]) -> Iterator[Fault]:
    if study.is_guided(response.condition) and response.key not in treated:
        yield "no_guidance", "a guided model got no guidance"
    for call in response.tool_calls:
        if not call.executed:
            yield (
                "refused_call",
                f"its model asked for {call.tool_name}, which was not offered or run",
            )
