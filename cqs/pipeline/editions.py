"""A run goes on under the built-in study and the shipped pack that it began with."""

from dataclasses import replace

from cqs.console import warn
from cqs.pack.editions import kept_pack, pack_as_it_was
from cqs.runs.target import Target
from cqs.study.loader import EDITION, load_queries, load_study


def as_begun(target: Target) -> Target:
    """Only what a release changed is put back. What the user changed is still refused by name."""
    if not target.run.has_begun() or (manifest := target.run.manifest()).imported_from:
        return target
    if manifest.edition < EDITION and target.source:
        study = load_study(target.source, manifest.edition)
        target = replace(target, study=study, queries=load_queries(study))
    pack = pack_as_it_was(target.study.pack, manifest.hashes.guidance)
    if manifest.edition < EDITION or pack == kept_pack(manifest.hashes.guidance or ""):
        warn(
            f"Note: {target.run.path} began under an earlier release of cqs. It keeps the "
            "built-in settings, pack and tools that it began with; a new --run gets today's."
        )
    return replace(target, study=target.study.model_copy(update={"pack": pack}))
