"""`cqs bundle`: a run as one archive, which anyone can audit."""

import io
import os
import re
import shlex
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cqs.analysis.assemble import analyze_records
from cqs.analysis.run_input import read_run
from cqs.calibration import read_ratings
from cqs.calibration.key import KEY
from cqs.calibration.ratings import RATINGS
from cqs.calibration.sample import SAMPLE
from cqs.errors import CheckFailed, InputError
from cqs.files.writing import write_atomically
from cqs.pack.database import pack_files
from cqs.pipeline.analyzing import write_outputs
from cqs.pipeline.audit.auditor import audit_run
from cqs.pipeline.audit.checksums import CHECKSUMS, files_in, write_checksums
from cqs.pipeline.audit.derived import SINCE_PROBE
from cqs.pipeline.audit.inputs import find_inputs
from cqs.pipeline.audit.redaction import redact_copy
from cqs.runs.folder import ATTRIBUTION, INPUTS, RunFolder
from cqs.runs.manifest import Manifest
from cqs.runs.outputs import are_listed
from cqs.runs.state import RunState
from cqs.study.battery import battery_files
from cqs.study.design import PUBLICATIONS, Condition, Study
from cqs.study.keys import SECRET_NAME
from cqs.study.tool_server import server_of

# Only what is named here leaves the machine: a run folder may also hold a user's own files.
_PACKED = re.compile(
    r"(guidance|analysis|attribution|outputs|probe|verification[\w.-]*)\.json"
    r"|scores\.csv|report\.(html|md)"
    r"|(responses|shown|facts|data)(\.shard-[\w-]+)?\.jsonl"
    r"|(judgments|failures|no_results|ledger|batches|probe)/\w[\w.-]*\.jsonl"
    r"|tables/\w+\.(csv|md|tex)|figures/\w+\.(svg|png)|answers/part-\d+\.js"
)
_SHORTEST_SECRET = 16  # a shorter value, such as "not-needed", may be any word of an answer
_WITH_PARENTS: dict[str, Callable[[Path], Iterable[Path]]] = {
    "pack": pack_files,
    "battery": battery_files,
}
_README = """\
This folder is a run of cqs {version}, git commit {commit}.

report.html      the results, with every answer and judgment
analysis.json    every figure; scores.csv has the scores behind them
manifest.json    the study and the hashes of its inputs; inputs/ has copies

To check the files:            sha256sum --check SHA256SUMS
To derive the results again:   cqs audit --run .   (needs no key and no network)
To run the study again:        cqs all --study inputs/resolved-study.yaml --run again

Running it again needs what a bundle cannot hold:
{lacking}
"""


class Bundle(NamedTuple):
    files: int
    notes: list[str]


def write_bundle(run: RunFolder, out: Path) -> Bundle:
    """The same run gives the same bytes. Nothing is written unless the copy passes an audit."""
    manifest = run.manifest()
    _check_destination(out)
    if not (run.path / "analysis.json").is_file():
        raise InputError(f"{run.path} has no analysis.json. Run `cqs analyze` first.")
    with tempfile.TemporaryDirectory() as scratch:
        copy = RunFolder(scratch)
        notes = [*_copy_records(run, copy), *_copy_inputs(run, manifest, copy)]
        copy.save_manifest(_without_paths(manifest))
        if (inner := run.attribution()).exists():
            copy.attribution().save_manifest(_without_paths(inner.manifest()))
        redactions = {note for own in reversed(copy.family()) for note in redact_copy(own)}
        notes += redactions
        readme = _README.format(
            version=manifest.cqs_version,
            commit=manifest.git.commit or "unknown",
            lacking="\n".join(f"- {line}" for line in _not_held(copy)),
        )
        write_atomically(copy.path / "README.txt", readme)
        if is_old := not are_listed(copy.path):  # nothing shows that they are of one analysis
            notes.append("The results were written by an earlier release, so they were made again.")
        if is_old or (redactions and (copy.path / "answers").exists()):  # those are compressed
            records = read_run(RunState(copy))
            write_outputs(copy.path, analyze_records(records), records, records.table.to_csv())
        write_checksums(copy.path)
        checks = audit_run(copy)
        if any(check.name == SINCE_PROBE for check in checks):
            notes.append("The results lack the last probe. To include it, run `cqs analyze` first.")
        if failed := [str(check) for check in checks if check.differs]:
            found = "\n".join(failed).replace(scratch, str(run.path))
            raise CheckFailed(f"{run.path} fails its audit, so it was not packed.\n{found}")
        files = files_in(copy.path)
        _refuse_secrets(files, manifest)
        notes.append("README.txt in it says how to run it again, and what it could not hold.")
        if revealing := [name for name, path in files.items() if _holds(path, f"{Path.home()}/")]:
            notes.append(f"Your home folder's path is in {', '.join(revealing)}.")
        write_atomically(out, _archive(manifest.study.name, files))
    return Bundle(len(files), notes)


def _not_held(copy: RunFolder) -> Iterator[str]:
    study = copy.manifest().study
    models = dict.fromkeys(f"{spec.model} ({spec.vendor})" for spec in study.callers().values())
    yield f"The models, and your own keys for them: {', '.join(models)}."
    if study.server.command:
        yield f"The MCP server, started in {INPUTS}/ by: {shlex.join(study.server.command)}"
    elif study.server.url:
        yield f"The MCP server at {study.server.url}"
    else:
        yield f"The built-in server's data: {server_of(study).description}."
    named = {"battery": study.battery, "pack": study.pack, "corpus": study.corpus}
    named |= {f"corpus of {name}": own.corpus for name, own in study.conditions.items()}
    for what, location in (named | {"server's data": study.census}).items():
        if location and location.startswith(f"{INPUTS}/") and not (copy.path / location).exists():
            yield f"The {what}, to be put at {location}. The manifest has its hash."
    if study.reads_corpus and study.corpus == PUBLICATIONS:
        yield "The publications that the pack cites, which `cqs corpus` downloads."


def _check_destination(out: Path) -> None:
    if out.suffix.lower() != ".zip":
        raise InputError(f"--out {out}: the name must end in .zip.")
    if out.exists() and not _is_archived_bundle(out):
        raise InputError(f"{out} exists and is not a bundle. Move it, or choose another --out.")


def _is_archived_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return {CHECKSUMS, "manifest.json"} <= {Path(name).name for name in archive.namelist()}
    except zipfile.BadZipFile:
        return False


def _copy_records(run: RunFolder, copy: RunFolder) -> Iterator[str]:
    expert_files = [run.file(RATINGS), run.file(KEY), run.file(SAMPLE, extension="json")]
    expert_files *= bool(read_ratings(run))
    for name, path in files_in(run.path).items():
        if _PACKED.fullmatch(name.removeprefix(f"{ATTRIBUTION}/")) or path in expert_files:
            (copy.path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy.path / name)
    if run.file(KEY).exists() and not expert_files:
        yield (
            "No expert's ratings are in, so the key to their sheets is left out. The answers "
            "still show their conditions: keep the bundle from the experts until they are done."
        )


def _copy_inputs(run: RunFolder, manifest: Manifest, copy: RunFolder) -> Iterator[str]:
    """Not the corpus or the server's data, which can be large and may not be free to share."""
    (copy.path / INPUTS).mkdir()
    inputs = find_inputs(run, manifest)
    for name in (name for name in ("pack", "battery", "lock") if name in inputs):
        path = inputs[name].path
        parts = [name, "guidance"] if name == "pack" else [name]
        if not all(inputs[part].is_unchanged() for part in parts):
            yield f"{path} is gone or has changed since the run, so only its hash is included."
            continue
        for file in _WITH_PARENTS.get(name, lambda path: [path])(path):
            shutil.copyfile(file, copy.path / INPUTS / file.name)
    for condition in manifest.study.conditions:
        if run.packs_of(condition).is_dir():
            shutil.copytree(run.packs_of(condition), copy.packs_of(condition))


def _without_paths(manifest: Manifest) -> Manifest:
    """They would name the author, and mean nothing elsewhere. No record's hash covers them."""
    study = manifest.study

    def moved(settings: Study | Condition) -> dict[str, object]:
        return {
            key: f"{INPUTS}/{Path(location).name}"
            for key in ("battery", "pack", "corpus", "census")
            if Path(location := getattr(settings, key, None) or "").is_absolute()
        }

    update = moved(study) | {
        "server": study.server.model_copy(update={"folder": None}),
        "conditions": {n: own.model_copy(update=moved(own)) for n, own in study.conditions.items()},
    }
    return manifest.model_copy(update={"study": study.model_copy(update=update)})


def _refuse_secrets(files: dict[str, Path], manifest: Manifest) -> None:
    study = manifest.study
    named = {spec.api_key_env for spec in study.callers().values()}
    for variable, value in os.environ.items():
        if len(value) >= _SHORTEST_SECRET and (variable in named or SECRET_NAME.search(variable)):
            for name, path in files.items():
                if _holds(path, value):
                    raise CheckFailed(
                        f"{name} holds the value of {variable}, so the run was not packed. "
                        "Remove it there. If it is no secret, or is revoked, unset the variable."
                    )


def _holds(path: Path, text: str) -> bool:
    with path.open("rb") as file:
        return any(os.fsencode(text) in line for line in file)


def _archive(top: str, files: dict[str, Path]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in files.items():
            entry = zipfile.ZipInfo(f"{top}/{name}")  # dated 1980, whenever it is made
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, path.stat().st_size
            with path.open("rb") as source, archive.open(entry, "w") as packed:
                shutil.copyfileobj(source, packed)
    return content.getvalue()
