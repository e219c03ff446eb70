"""The files that a run was made from, against the hashes in its manifest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from cqs import shipped
from cqs.conditions.rag import corpus_folder, corpus_hash
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.pack import open_pack
from cqs.pack.editions import pack_as_it_was
from cqs.pipeline.audit.checks import Check, checked, not_checked
from cqs.pipeline.audit.checksums import is_bundle
from cqs.runs.changes import differences
from cqs.runs.folder import INPUTS, RunFolder
from cqs.runs.manifest import Manifest
from cqs.study.defaults import DEFAULTS
from cqs.study.design import PUBLICATIONS
from cqs.study.editions import battery_as_it_was
from cqs.study.loader import load_queries
from cqs.study.tool_server import server_of

LOCK = f"{shipped.PREFIX}requirements.lock"
# The lock file of each earlier release, under its hash, for the runs that it made.
_RELEASED = Path(__file__).with_name("released")


@dataclass(frozen=True)
class Input:
    title: str
    path: Path
    recorded: str | None
    hash_of: Callable[[Path], str | None]

    def is_unchanged(self) -> bool:
        try:
            return self.path.exists() and self.hash_of(self.path) == self.recorded
        except InputError:
            return False


def find_inputs(run: RunFolder, manifest: Manifest) -> dict[str, Input]:
    """By the name of their hash in the manifest. One that the study did not use has none."""
    study, hashes, server = manifest.study, manifest.hashes, server_of(manifest.study)
    pack = run.own_file(study.pack or PUBLICATIONS)
    if study.pack and not run.copy_of(study.pack).exists():
        pack = run.own_file(pack_as_it_was(study.pack, hashes.guidance))
    battery = battery_as_it_was(study.battery, manifest.edition, hashes.battery)
    corpus = run.own_file(study.corpus)
    if hashes.corpus and study.corpus == PUBLICATIONS and not corpus.exists():
        try:
            corpus = corpus_folder(study.model_copy(update={"pack": str(pack)}), fetch=False)
        except InputError:
            corpus = run.copy_of(PUBLICATIONS)
    data = shipped.TOP if study.census in DEFAULTS["sources"] else run.own_file(study.census)
    lock = _RELEASED / str(hashes.lock)[:16] / "requirements.lock"
    if run.copy_of(LOCK).exists() or not lock.exists():
        lock = run.own_file(LOCK)
    found = {
        "pack": Input("the pack's file", pack, hashes.pack, hash_file),
        "guidance": Input("the pack's content", pack, hashes.guidance, _content_hash),
        "battery": Input("the battery", run.own_file(battery), hashes.battery, hash_file),
        "corpus": Input("the corpus", corpus, hashes.corpus, corpus_hash),
        "census": Input("the server's data", data, hashes.census, server.data_hash),
        "lock": Input("the lock file", lock, hashes.lock, hash_file),
    }
    for name, own in manifest.own_inputs.items():
        condition = study.conditions[name]
        if condition.pack:
            path = run.packs_of(name) / shipped.locate(condition.pack).name
            title = f"pack of {name}"
            found[title] = Input(f"the {title}", path, own.guidance, _content_hash)
        if condition.corpus:
            path, title = run.own_file(condition.corpus), f"corpus of {name}"
            found[title] = Input(f"the {title}", path, own.corpus, corpus_hash)
    return {name: source for name, source in found.items() if source.recorded}


def _content_hash(pack: Path) -> str:
    return open_pack(pack).content_hash


def check_inputs(run: RunFolder, manifest: Manifest) -> Iterator[Check]:
    for name, source in find_inputs(run, manifest).items():
        if not source.path.exists():
            yield not_checked(source.title, f"{source.path} is not on this machine.")
        elif source.is_unchanged():
            yield checked(source.title, _misquoted(name, source.path, manifest))
        elif is_bundle(run.path) and not source.path.is_relative_to(run.path.absolute() / INPUTS):
            reason = f"The bundle has no copy, and that in {source.path} is another version."
            yield not_checked(source.title, reason)
        else:
            change = (
                f"{source.path} no longer gives the manifest's hashes.{name}. "
                f"Restore it, or put the original in {run.path / INPUTS}."
            )
            yield checked(source.title, [change])


def _misquoted(name: str, path: Path, manifest: Manifest) -> Iterator[str]:
    """Where the run's own copy of an input departs from the input."""
    if name == "guidance" and hash_json(open_pack(path).texts) != manifest.hashes.guidance_snapshot:
        yield "The manifest's hashes.guidance_snapshot is not of this pack."
    # An import keeps only the queries that its records name.
    if name == "battery" and not manifest.imported_from:
        original = load_queries(manifest.study.model_copy(update={"battery": str(path)}))
        old, new = (
            {q.id: q.model_dump(mode="json") for q in qs} for qs in (original, manifest.queries)
        )
        yield from (f"In the manifest, {change}." for change in differences(old, new))
