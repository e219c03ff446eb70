"""Bringing a run folder and a study together: a new manifest, or the old one amended."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from cqs import shipped
from cqs.errors import InputError
from cqs.files.hashing import hash_file
from cqs.files.writing import write_atomically, write_json
from cqs.runs import clock, provenance
from cqs.runs.changes import study_changes
from cqs.runs.flaws import refuse_stale, way_forward
from cqs.runs.folder import RunFolder
from cqs.runs.job import Flags, Inputs, Job
from cqs.runs.locks import taking_turns
from cqs.runs.looks import looks_at, packs_tried
from cqs.runs.manifest import Amendment, Hashes, Manifest, Models, OwnInputs, Preregistration
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.runs.tasks import Selection
from cqs.study.design import Study
from cqs.study.loader import EDITION


def open_run(target: Target, inputs: Inputs | None, selection: Selection, flags: Flags) -> Job:
    """The run as it would stand under the study, which must make no record stale.

    Nothing is written until `save_run`.
    """
    if inputs and not target.run.exists():
        manifest = _first_manifest(target, inputs, flags)
    else:
        manifest = target.run.manifest()
    job = Job(target, RunState(target.run, manifest), inputs, selection, flags)
    _amend(job, manifest)
    return job


def save_run(job: Job) -> None:
    """Call it while holding the stage's claim. It catches up with what others wrote meanwhile."""
    run, state = job.target.run, job.state
    if not job.inputs or state.manifest.imported_from:
        state.use(run.manifest())
        state.refresh()
        return
    with taking_turns(run, "manifest"):
        stored = run.manifest() if run.exists() else None
        state.refresh()
        _amend(job, stored or state.manifest)
        if not stored or stored.hashes.guidance != state.manifest.hashes.guidance:
            write_json(run.guidance_file, job.inputs.guidance or {})
        copies = {run.copy_of(str(path)): path for path in job.inputs.files}
        for name, paths in job.inputs.own_packs.items():
            copies |= {run.packs_of(name) / path.name: path for path in paths}
        for copy, path in copies.items():
            if not copy.exists() or hash_file(copy) != hash_file(path):
                write_atomically(copy, path.read_bytes())
        run.save_manifest(state.manifest)


@contextmanager
def editing_manifest(state: RunState) -> Iterator[Manifest]:
    """Read again under the lock, since another process may have changed it."""
    with taking_turns(state.run, "manifest"):
        manifest = state.run.manifest()
        yield manifest
        state.run.save_manifest(manifest)
    state.use(manifest)


def refuse_imported(state: RunState) -> None:
    if state.manifest.imported_from:
        raise InputError(
            f"{state.run.path} holds imported records, and new ones would not be comparable. "
            "It can be analyzed; for a new study, name another --run."
        )


def moved_callers(old: Study, new: Study) -> list[str]:
    """Those at another compatible server or Azure resource, where an id may name any model."""
    before = {name: spec.base_url for name, spec in old.callers().items()}
    return [
        name
        for name, spec in new.callers().items()
        if (spec.vendor == "openai-compatible" or spec.host == "azure")
        and before.get(name, spec.base_url) != spec.base_url
    ]


def _amend(job: Job, old: Manifest) -> None:
    target, state, study = job.target, job.state, job.target.study
    if not job.inputs or old.imported_from:
        return
    has_begun = target.run.has_begun()
    if has_begun:
        plan = old.preregistration.extended(study, target.queries)
    elif old.reused_from:
        plan = _plan_after(old, target)
    else:
        plan = Preregistration.of(study, target.queries)
        plan.frozen_at = old.preregistration.frozen_at if study == old.study else None
    asked = {name: spec.model for name, spec in study.callers().items()}
    # What served another id says nothing of this one.
    served = {
        n: ids for n, ids in old.models.served.items() if old.models.asked.get(n) == asked.get(n)
    }
    known = (old.own_inputs | job.inputs.own).items()
    own_inputs = {n: own for n, own in known if n in study.conditions and own != OwnInputs()}
    new = old.model_copy(
        update={
            "edition": old.edition if has_begun else EDITION,
            "study": study,
            "queries": target.queries,
            "hashes": old.hashes.model_copy(update=job.inputs.hashes),
            "own_inputs": own_inputs,
            "models": Models(asked=asked, served=served, accepted=old.models.accepted),
            "preregistration": plan,
        }
    )
    if new.size != old.size:
        new.looks = looks_at(target.run, old)
    state.use(new)
    if has_begun and (changes := study_changes(old, new)):
        refuse_stale(state, changes)
        _refuse_unhashed_changes(job, old)
        new.amendments = old.amendments + [Amendment(change=str(change)) for change in changes]


def _plan_after(origin: Manifest, target: Target) -> Preregistration:
    """A reused run's results are known, so its design stands unless the study names another."""
    study, frozen = target.study, origin.preregistration
    plan = Preregistration.of(study, target.queries).with_turns_of(frozen, origin.study.judges)
    is_same = (
        all(
            getattr(study, k) == getattr(origin.study, k)
            for k in ("contrasts", "roles", "criteria")
        )
        and frozen.conditions <= study.conditions.keys()
        and all(frozen.strata.get(query, own) == own for query, own in plan.strata.items())
    )
    if is_same:
        return plan.with_design_of(frozen.extended(study, target.queries))
    return plan.model_copy(update={"frozen_before": "the first new answer"})


def _refuse_unhashed_changes(job: Job, old: Manifest) -> None:
    state, study = job.state, job.target.study
    if gone := sorted(old.preregistration.conditions - study.conditions.keys()):
        raise InputError(
            f"{state.run.path}: conditions.{gone[0]} was removed, but the frozen roles and "
            f"contrasts rest on it.\nUndo the change, or {way_forward(state)}"
        )
    moved = [name for name in moved_callers(old.study, study) if state.tallies[name].records]
    if moved and not job.flags.accept_model_change:
        raise InputError(
            f"{state.run.path}: the base_url of {moved[0]} changed, and another server may run "
            "another model under the same name. If it is the same model, add "
            f"--accept-model-change.\nIf not, undo the change, or {way_forward(state)}"
        )


def _first_manifest(target: Target, inputs: Inputs, flags: Flags) -> Manifest:
    run = target.run
    results = [*run.files("responses"), *run.files("judgments/*"), *run.files("analysis", "json")]
    if results and not run.exists():  # another shard may have begun the run just now
        raise InputError(
            f"{run.path} holds results but no manifest.json. Restore it, or name another --run."
        )
    manifest = Manifest(
        cqs_version=version("cqs"),
        study=target.study,
        queries=target.queries,
        git=provenance.git_state(),
        hashes=Hashes(lock=hash_file(shipped.TOP / "requirements.lock")),
        judge_date=clock.now().date(),
        preregistration=Preregistration.of(target.study, target.queries),
    )
    if flags.reuse:
        origin = RunFolder(flags.reuse).manifest()
        manifest.reused_from = flags.reuse.resolve().name
        manifest.preregistration = _plan_after(origin, target)
        # Old and new judgments can be pooled only if their judges were told the same.
        manifest.judge_date, manifest.latest_release = origin.judge_date, origin.latest_release
        manifest.server_defaults = origin.server_defaults
        manifest.hashes.corpus = origin.hashes.corpus
        manifest.own_inputs = origin.own_inputs
        own_packs = {own.guidance for own in (origin.own_inputs | inputs.own).values()}
        manifest.earlier_packs = packs_tried(flags.reuse, own_packs)
        if inputs.hashes.get("guidance") == origin.hashes.guidance:  # the same question again
            manifest.looks = looks_at(RunFolder(flags.reuse), origin)
    return manifest
