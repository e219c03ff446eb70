"""Bringing a run folder and a study together: a new manifest, or the old one amended."""

from collections.abc import Iterator
from contextlib import contextmanager

from cqs import shipped
from cqs.errors import InputError
from cqs.files.writing import write_json
from cqs.pack import Pack, open_pack
from cqs.pipeline import provenance
from cqs.runs import clock
from cqs.runs.changes import study_changes
from cqs.runs.folder import RunFolder
from cqs.runs.job import Job
from cqs.runs.locks import taking_turns
from cqs.runs.manifest import Amendment, Hashes, Manifest, Models, Preregistration
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.runs.tasks import SUBJECT
from cqs.study.battery import stratum_of
from cqs.study.loader import EDITION


def preview_run(job: Job) -> RunState:
    """The run as it would stand under the job's study. Nothing is written."""
    return _reconcile(job, _pack_if_here(job.target))


def open_run(job: Job, *, create: bool = False) -> RunState:
    """The same, with the manifest saved. A study that would make records stale is refused."""
    run = job.target.run
    if not create:
        manifest = run.manifest()
        if job.target.is_stored:  # the run holds all that the later stages need
            return RunState(run, manifest)
    pack = _pack_if_here(job.target)
    with taking_turns(run, "manifest"):
        state = _reconcile(job, pack)
        stored = run.manifest() if run.exists() else None
        if pack and (not stored or stored.hashes.guidance != pack.content_hash):
            write_json(run.guidance_file, pack.texts)
        if state.manifest != stored:
            run.save_manifest(state.manifest)
    return state


@contextmanager
def editing_manifest(run: RunFolder) -> Iterator[Manifest]:
    """Read again under the lock, since another process may have changed it."""
    with taking_turns(run, "manifest"):
        manifest = run.manifest()
        before = manifest.model_copy(deep=True)
        yield manifest
        if manifest != before:
            run.save_manifest(manifest)


def refuse_imported(state: RunState) -> None:
    if state.manifest.imported_from:
        raise InputError(
            f"{state.run.path} holds imported records, and new ones would not be comparable. "
            "It can be analyzed; for a new study, name another --run."
        )


def _pack_if_here(target: Target) -> Pack | None:
    path = shipped.locate(target.study.pack)
    return None if target.is_stored and not path.exists() else open_pack(path)


def _reconcile(job: Job, pack: Pack | None) -> RunState:
    target, run = job.target, job.target.run
    old = run.manifest() if run.exists() else _first_manifest(job)
    if old.imported_from:
        return RunState(run, old)
    study = target.study
    asked = {SUBJECT: study.subject.model} | {n: judge.model for n, judge in study.judges.items()}
    new = old.model_copy(
        update={
            "edition": old.edition if run.has_begun() else EDITION,
            "study": study,
            "queries": target.queries,
            "hashes": provenance.input_hashes(target, pack, old.hashes),
            "models": _models(asked, old.models),
            "preregistration": _preregistration(target, old.preregistration),
        }
    )
    changes = study_changes(old, new)
    state = RunState(run, new)
    if changes:
        state.refuse_stale(changes)
    if state.responses:  # until then the study is still being written
        after_freeze = old.preregistration.frozen_at is not None
        new.amendments = old.amendments + [
            Amendment(change=str(change), after_freeze=after_freeze) for change in changes
        ]
    return state


def _first_manifest(job: Job) -> Manifest:
    run = job.target.run
    if run.files("responses") or run.files("judgments/*") or (run.path / "analysis.json").exists():
        raise InputError(
            f"{run.path} holds results but no manifest.json. Restore it, or name another --run."
        )
    manifest = Manifest(
        cqs_version=provenance.code_version(),
        edition=EDITION,
        study=job.target.study,
        queries=job.target.queries,
        git=provenance.git_state(),
        judge_date=clock.now().date(),
        preregistration=_preregistration(job.target, None),
    )
    if job.reuse:
        origin = RunFolder(job.reuse).manifest()
        manifest.reused_from = job.reuse.resolve().name
        # Old and new judgments can be pooled only if their judges were told the same date.
        manifest.judge_date, manifest.server_defaults = origin.judge_date, origin.server_defaults
        manifest.latest_release = origin.latest_release
        manifest.hashes = Hashes(corpus=origin.hashes.corpus)
    return manifest


def _models(asked: dict[str, str], old: Models) -> Models:
    """What served another id says nothing of this one."""
    served = {n: ids for n, ids in old.served.items() if old.asked.get(n) == asked.get(n)}
    return Models(asked=asked, served=served, accepted=old.accepted)


def _preregistration(target: Target, old: Preregistration | None) -> Preregistration:
    strata = {query.id: stratum_of(query.category) for query in target.queries}
    if old is None or old.frozen_at is None:
        return Preregistration(criteria=target.study.criteria, strata=strata)
    return old.model_copy(update={"strata": strata | old.strata})
