"""A run's records against its manifest, and its verification done again."""

import json
from collections.abc import Iterator

import yaml

from cqs.conditions.inputs import prompts_hash
from cqs.conditions.verify.findings import verify_responses
from cqs.files.hashing import hash_json
from cqs.pipeline.audit.checks import Check, checked, not_checked
from cqs.runs.changes import differences
from cqs.runs.flaws import find_flaws
from cqs.runs.folder import RunFolder
from cqs.runs.ledger import Ledger
from cqs.runs.manifest import Manifest
from cqs.runs.state import RunState
from cqs.runs.tasks import Selection
from cqs.runs.verified import current_verifications

_NO_HASHES = "Imported records come with no such hash."


def check_manifest(run: RunFolder, manifest: Manifest) -> Iterator[Check]:
    yield checked("config_state.txt", _departures_from_manifest(run))
    hashes = manifest.hashes
    for name, key, recorded, found in (
        ("the prompts and the rubric", "prompts", hashes.prompts, prompts_hash(manifest.study)),
        ("guidance.json", "guidance_snapshot", hashes.guidance_snapshot, hash_json(run.guidance())),
    ):
        if manifest.imported_from and not recorded:
            yield not_checked(name, _NO_HASHES)
        else:
            yield checked(
                name, [f"The manifest's hashes.{key} differs."] if found != recorded else []
            )


def check_records(state: RunState) -> Iterator[Check]:
    run, manifest = state.run, state.manifest
    name = f"the hashes of {len(state.answers):,} answers and {len(state.judgments):,} judgments"
    flaws = list(map(str, find_flaws(state)))
    has_none = manifest.imported_from and not flaws
    yield not_checked(name, _NO_HASHES) if has_none else checked(name, flaws)

    if not manifest.imported_from:
        yield _check_ledger(state)

    if manifest.imported_from and not run.files("verification", "json"):
        yield not_checked("verification", "The imported records were never verified.")
    elif not state.answers:
        yield not_checked("verification", "There are no answers yet.")
    else:
        yield checked("verification", _verify_again(state))


def _check_ledger(state: RunState) -> Check:
    ledger, flaws = Ledger(state.run), []
    for caller, tally in state.tallies.items():
        if usd := ledger.spending(caller, state.family_usd(caller)).unlisted_usd:
            flaws.append(f"ledger/ lacks ${usd:,.2f} that the records of {caller} show.")
        elif tally.records > tally.reused and not ledger.accounts(caller):
            flaws.append(f"ledger/{caller}.jsonl is missing.")
    if not flaws and any(account.was_restored for account in ledger.accounts()):
        return not_checked("the ledger", "Part of it was lost, and made again from the records.")
    return checked("the ledger", flaws)


def _departures_from_manifest(run: RunFolder) -> Iterator[str]:
    # Both as stored: a later release's defaults are in neither.
    stored = json.loads(run.manifest_file.read_bytes())
    del stored["queries"]
    try:
        shown = yaml.safe_load((run.path / "config_state.txt").read_bytes())
    except (FileNotFoundError, yaml.YAMLError):
        yield "It is missing or damaged."
    else:
        yield from (f"In the manifest, {change}." for change in differences(shown, stored))


def _verify_again(state: RunState) -> Iterator[str]:
    manifest = state.manifest
    # A query that is only partly answered is work left, not a fault.
    settled = state.settled_queries()
    answered = [query.id for query in manifest.queries if query.id in settled]
    for finding in verify_responses(state, Selection(answered), responses_sha256="").findings:
        if finding.check not in ("stale", "doubled", "shown"):  # named with the hashes
            yield f"{finding}."

    stored = current_verifications(state)
    if not all(verification.passed and not verification.findings for verification in stored):
        yield "The stored verification is a failed one."
    covered = {query_id for verification in stored for query_id in verification.queries}
    if uncovered := [query_id for query_id in answered if query_id not in covered]:
        yield (
            "No stored verification has the hash of the responses as they stand, for "
            f"{', '.join(uncovered)}. They were edited, or `cqs sanitize-verify` is still to run."
        )
