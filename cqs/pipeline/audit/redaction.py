"""Taking out of a bundle the keys that an earlier release let into a run's study."""

from typing import Any

from cqs.files.hashing import hash_file
from cqs.pipeline.audit.checksums import files_in
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import INPUTS, RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.shards import Shard
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING
from cqs.runs.verified import current_verifications, responses_sha256
from cqs.study.keys import find_keys, is_distinctive, keys_in_change, redact

_MARK = "REDACTED"  # which is valid in any part of an address


def redact_copy(copy: RunFolder) -> list[str]:
    """Returns a note if there was a key. The copy still passes the audits that it passed before."""
    manifest = copy.manifest()
    redacted, keys = _without_keys(manifest)
    if redacted == manifest:
        return []
    verifications = current_verifications(RunState(copy))
    digests = {path: hash_file(path) for path in files_in(copy.path).values()}
    # The server's command and address are in each answer's hash, and so in the hashes above it.
    old, new = Fingerprints(manifest, {}), Fingerprints(redacted, {})
    _replace(
        copy,
        dict.fromkeys(sorted(filter(is_distinctive, keys), key=len, reverse=True), _MARK)
        | {old.of_answer(t): new.of_answer(t) for t in EVERYTHING.answer_tasks(manifest)},
    )
    _replace(
        copy,
        {
            each.responses_sha256: responses_sha256(RunState(copy), Shard.parse(each.shard))
            for each in verifications
        },
    )
    _replace(copy, {digest: hash_file(path) for path, digest in digests.items()})
    copy.manifest_file.unlink()  # or it may look up to date, and inputs/ keep the study as it was
    copy.save_manifest(redacted)
    return [
        f"The run's study holds what seems to be a key. The bundle has {_MARK} in its place, "
        "but the run folder still holds it: do not share that."
    ]


def _without_keys(manifest: Manifest) -> tuple[Manifest, set[str]]:
    stored = manifest.model_dump(mode="json")
    keys = set()
    for at, key in list(find_keys(stored["study"])):
        *parents, name = at
        section = stored["study"]
        for parent in parents:
            section = section[parent]
        section[name] = _redacted(section[name], key)
        keys.add(key)
    for amendment in stored["amendments"]:
        found = keys_in_change(amendment["change"])
        amendment["change"] = redact(amendment["change"], found, _MARK)
        keys.update(found)
    return Manifest.model_validate(stored), keys


def _redacted(value: Any, key: str) -> Any:
    if isinstance(value, list):
        return [_redacted(item, key) for item in value]
    return value.replace(key, _MARK) if isinstance(value, str) else value


def _replace(copy: RunFolder, replacements: dict[str, str]) -> None:
    pairs = [(old.encode(), new.encode()) for old, new in replacements.items() if old != new]
    for name, path in files_in(copy.path).items():
        if not name.startswith(f"{INPUTS}/") and path.suffix != ".png":
            content = path.read_bytes()
            for old, new in pairs:
                content = content.replace(old, new)
            path.write_bytes(content)
