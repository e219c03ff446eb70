"""`cqs audit`: every check of a run, with no key and no network."""

from collections.abc import Iterator

from cqs.errors import InputError
from cqs.pipeline.audit.checks import Check, checked
from cqs.pipeline.audit.checksums import CHECKSUMS, changed_files, is_bundle
from cqs.pipeline.audit.derived import check_results
from cqs.pipeline.audit.inputs import check_inputs
from cqs.pipeline.audit.stored import check_manifest, check_records
from cqs.runs.folder import RunFolder


def audit_run(run: RunFolder) -> list[Check]:
    """The run folder is only read."""
    manifest = run.manifest()
    checks = [checked(CHECKSUMS, changed_files(run.path))] if is_bundle(run.path) else []
    for name, group in (
        ("the manifest", check_manifest(run, manifest)),
        ("the inputs", check_inputs(run, manifest)),
        ("the records", check_records(run, manifest)),
        ("the analysis", check_results(run)),
    ):
        checks += _up_to_damage(name, group)
    return checks


def _up_to_damage(name: str, group: Iterator[Check]) -> Iterator[Check]:
    """A file that cannot be read is a difference, and the other groups are still checked."""
    try:
        yield from group
    except InputError as error:
        yield checked(name, [str(error)])
