"""Opening the run that a command names, once."""

from dataclasses import replace

from cqs.conditions.inputs import read_inputs
from cqs.console import warn
from cqs.errors import InputError
from cqs.pack.editions import kept_pack, pack_as_it_was
from cqs.runs.job import Flags, Job
from cqs.runs.opening import open_run
from cqs.runs.target import Target
from cqs.runs.tasks import Selection
from cqs.study.editions import battery_as_it_was
from cqs.study.loader import EDITION, load_queries, load_study


def open_job(target: Target, selection: Selection, flags: Flags, *, is_later_stage: bool) -> Job:
    """A later stage needs a run that exists, and under the run's own study nothing else."""
    if target.run.home != target.run.path:
        raise InputError(
            f"{target.run.path} is the attribution of the run {target.run.home}. Give --run that "
            "folder; `cqs attribute` goes on with the attribution."
        )
    if is_later_stage:
        target.run.manifest()
    target = _as_begun(target)
    inputs = None if is_later_stage and target.is_stored else read_inputs(target)
    return open_run(target, inputs, selection, flags)


def _as_begun(target: Target) -> Target:
    """With what a release changed put back. What the user changed is still refused by name."""
    if not target.run.has_begun() or (manifest := target.run.manifest()).imported_from:
        return target
    if manifest.edition < EDITION and target.source:
        study = load_study(target.source, manifest.edition)
        battery = battery_as_it_was(study.battery, manifest.edition, manifest.hashes.battery)
        study = study.model_copy(update={"battery": battery})
        target = replace(target, study=study, queries=load_queries(study))
    pack = target.study.pack and pack_as_it_was(target.study.pack, manifest.hashes.guidance)
    if manifest.edition < EDITION or pack == kept_pack(manifest.hashes.guidance or ""):
        warn(
            f"Note: {target.run.path} began under an earlier release of cqs. It keeps the "
            "built-in settings, pack and tools that it began with; a new --run gets today's."
        )
    return replace(target, study=target.study.model_copy(update={"pack": pack}))
