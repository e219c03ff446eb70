"""`cqs audit`: every check of a run, with no key and no network."""

from collections.abc import Callable, Iterator
from functools import cache

from cqs.errors import InputError
from cqs.pipeline.audit.checks import Check, checked
from cqs.pipeline.audit.checksums import CHECKSUMS, changed_files, is_bundle
from cqs.pipeline.audit.derived import check_results
from cqs.pipeline.audit.inputs import check_inputs
from cqs.pipeline.audit.stored import check_manifest, check_records
from cqs.runs.folder import RunFolder
from cqs.runs.state import RunState


def _check_attribution(run: RunFolder, state: Callable[[], RunState]) -> Iterator[Check]:
    inner = state().attribution if run.attribution().exists() else None
    for check in check_records(inner) if inner else ():
        yield check._replace(name=f"in the attribution, {check.name}")


def audit_run(run: RunFolder) -> list[Check]:
    """The run folder is only read."""
    manifest = run.manifest()
    state = cache(lambda: RunState(run, manifest))
    checks = [checked(CHECKSUMS, changed_files(run.path))] if is_bundle(run.path) else []
    groups: dict[str, Callable[[], Iterator[Check]]] = {
        "the manifest": lambda: check_manifest(run, manifest),
        "the inputs": lambda: check_inputs(run, manifest),
        "the records": lambda: check_records(state()),
        "the attribution": lambda: _check_attribution(run, state),
        "the analysis": lambda: check_results(state()),
    }
    for name, group in groups.items():
        try:
            checks.extend(group())
        except InputError as error:  # a file that cannot be read stops only its own group
            checks.append(checked(name, [str(error)]))
    return checks
