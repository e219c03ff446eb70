"""`cqs attribute`: the usual stages, on a run inside the run, whose answers lack random items."""

from dataclasses import replace

from cqs.conditions.guidance import sent_items
from cqs.conditions.verify.stage import verify
from cqs.console import say
from cqs.errors import CheckFailed, InputError, Interrupted, WorkLeft
from cqs.files.json_input import as_text
from cqs.files.jsonl import Appender, read_records
from cqs.generate.stage import estimate_answers, generate
from cqs.judge.batches import UnknownOutcome
from cqs.judge.stage import estimate_judgments, judge
from cqs.providers.calls.estimates import plan_of
from cqs.providers.calls.paid_stage import confirm_cost
from cqs.runs.flaws import refuse_stale
from cqs.runs.halves import Halves, ReachedItem
from cqs.runs.job import Job
from cqs.runs.locks import claim, taking_turns
from cqs.runs.manifest import Manifest, Preregistration
from cqs.runs.opening import refuse_imported, save_run
from cqs.runs.records import FactSheet
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.runs.tasks import EVERYTHING
from cqs.runs.verified import unverified_queries
from cqs.study.contrasts import Contrast, Roles
from cqs.types import AnswerId

DEFAULT_ROUNDS = 12


def attribute(job: Job, rounds: int | None, unknown: UnknownOutcome | None = None) -> None:
    from cqs.pipeline.analyzing import analyze

    with claim(job.state.run, "attribute", WHOLE, 0):
        inner = _open(job, rounds)
        try:
            _work(job, inner, unknown)
        except Interrupted:
            raise  # a signal means now
        except (WorkLeft, CheckFailed):
            if any(not answer.is_reused for answer in inner.state.answers.values()):
                analyze(job)
            raise
        analyze(job)


def _work(job: Job, inner: Job, unknown: UnknownOutcome | None) -> None:
    state = inner.state
    judges = job.selection.judges(state.manifest) if state.manifest.study.judges else []
    inner = replace(inner, selection=job.selection if judges else EVERYTHING)
    if job.flags.retry_failed:
        state.reopen(*state.manifest.study.callers())
    plan = plan_of(inner, [*estimate_answers(inner), *estimate_judgments(inner, job.state)])
    if plan.calls:
        measure = "judged against the whole-pack answer" if judges else "marked by their keys"
        say(
            f"attribute: {len(state.manifest.queries):,} queries by "
            f"{state.manifest.study.repeats} rounds, {measure}."
        )
    if plan.calls and judges:  # one question for both stages
        confirm_cost(inner, str(plan), plan.usd)
        inner = replace(inner, flags=replace(inner.flags, asks=False))
    generate(inner, check_judges=True)
    verify(inner)
    if judges:
        judge(inner, unknown)


def _open(job: Job, rounds: int | None) -> Job:
    """Its manifest follows the outer run's each time, but a query's reach is settled once."""
    outer, run = job.state, job.state.run.attribution()
    refuse_imported(outer)
    save_run(job)
    refuse_stale(outer)
    with taking_turns(run, "manifest"):
        earlier = RunState(run) if run.exists() else None
        by_keys = _marks_by_keys(outer.manifest, earlier)
        halves = _halves(outer, earlier.manifest.halves if earlier else None, by_keys)
        asked = rounds or (earlier.manifest.study.repeats if earlier else DEFAULT_ROUNDS)
        begun = max((answer.repeat for answer in earlier.answers), default=0) if earlier else 0
        manifest = _manifest(outer.manifest, halves, max(asked, begun), by_keys)
        if earlier:
            manifest.models.served |= earlier.manifest.models.served
            manifest.models.accepted |= earlier.manifest.models.accepted
            manifest.amendments = earlier.manifest.amendments
        state = earlier or RunState(run, manifest)
        state.relatives = [outer]
        state.use(manifest)
        refuse_stale(state)
        run.save_manifest(manifest)
        _copy_whole_answers(outer, state, halves.whole)
    if asked < begun:
        say(f"Note: {begun} rounds have begun, and they are all kept.")
    return Job(Target(run, manifest.study, manifest.queries, None), state, None, flags=job.flags)


def _halves(outer: RunState, earlier: Halves | None, by_keys: bool) -> Halves:
    manifest, whole = outer.manifest, outer.manifest.preregistration.roles.treatment or ""
    own = manifest.study.conditions[whole]
    if not manifest.study.is_guided(whole) or own.pack or own.reads_pack:
        raise InputError(
            f"{outer.run.path}: items can be attributed only where the treatment, {whole}, gets "
            "the study's guidance from tools and by no other road."
        )
    reach, items = (dict(earlier.reach), dict(earlier.items)) if earlier else ({}, {})
    skipped = set(unverified_queries(outer, EVERYTHING))
    for query in manifest.queries:
        first = AnswerId(query.id, whole, manifest.subjects[0])
        if query.id in (*reach, *skipped) or first not in outer.answers:
            continue
        repeats = (first._replace(repeat=n + 1) for n in range(manifest.study.repeats))
        for response in outer.responses(key for key in repeats if key in outer.answers):
            for item in (i for call in response.tool_calls for i in sent_items(call.result)):
                if (name := item["context_id"]) in response.pragmatics_returned:
                    size = max(len(as_text(item)), items[name].characters if name in items else 0)
                    items[name] = ReachedItem(text=item["text"], characters=size)
                    if query.answer_key or not by_keys:
                        reach[query.id] = sorted({name, *reach.get(query.id, ())})
    if not reach:
        raise InputError(
            f"{outer.run.path}: no verified answer under {whole} got an item with a `context_id`, "
            f"so there is nothing to withhold. Run `cqs all --run {outer.run.path}` first."
        )
    return Halves(whole=whole, thinned=f"{whole[:32]}_thinned", reach=reach, items=items)


def _marks_by_keys(outer: Manifest, earlier: RunState | None) -> bool:
    """One measure serves all queries and rounds, since marks and points cannot be pooled."""
    if earlier and any(not answer.is_reused for answer in earlier.answers.values()):
        return not earlier.manifest.study.judges
    return not outer.study.judges or all(query.answer_key for query in outer.queries)


def _manifest(outer: Manifest, halves: Halves, rounds: int, by_keys: bool) -> Manifest:
    study, subject, own = outer.study, outer.subjects[0], outer.study.conditions[halves.whole]
    spec = study.all_subjects()[subject]
    study = study.model_copy(
        update={
            "conditions": {halves.whole: own, halves.thinned: own},
            "contrasts": [Contrast.of(halves.thinned, halves.whole).name],
            "roles": Roles(treatment=halves.thinned, control=halves.whole),
            "subject": spec,
            "subjects": study.subjects and {subject: spec},
            "judges": {} if by_keys else study.judges,
            "repeats": rounds,
            "passes": 2,
        }
    )
    by_id = {query.id: query.model_copy(update={"sentinel": False}) for query in outer.queries}
    queries = [by_id[query_id] for query_id in halves.reach]
    plan = Preregistration.of(study, queries)
    plan.frozen_at = outer.preregistration.frozen_at
    plan.rotation = outer.preregistration.rotation if study.judges else []
    inputs = outer.own_inputs.get(halves.whole)
    return outer.model_copy(
        deep=True,
        update={
            "study": study,
            "queries": queries,
            "halves": halves,
            "preregistration": plan,
            "own_inputs": dict.fromkeys(study.conditions, inputs) if inputs else {},
            "amendments": [],
            "looks": [],
        },
    )


def _copy_whole_answers(outer: RunState, state: RunState, whole: str) -> None:
    lacking = [t.key for t in state.answers_left(EVERYTHING) if t.key.condition == whole]
    mark = {"reused_from": outer.run.path.resolve().name}
    with Appender(state.run.file("facts")) as log:
        for path in outer.run.files("facts"):
            for sheet in read_records(path, FactSheet):
                if state.fact_sheet(sheet.query_id) is None:
                    log.append(sheet)
    with Appender(state.run.file("responses")) as log:
        for response in outer.responses(lacking):
            log.append(response.model_copy(update=mark))
    state.refresh()
