"""The hashes of a study's inputs, and the files of which a run keeps copies."""

from contextlib import suppress

from cqs import shipped
from cqs.conditions.rag import corpus_folder, corpus_hash
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.files.text import nearest
from cqs.pack import open_pack
from cqs.pack.database import pack_files
from cqs.runs.job import Inputs
from cqs.runs.manifest import OwnInputs
from cqs.runs.target import Target
from cqs.study.battery import battery_files
from cqs.study.design import PACK, PUBLICATIONS, Study
from cqs.study.tool_server import server_of


def prompts_hash(study: Study) -> str:
    conditions = {name: [own.base_prompt, own.prompt] for name, own in study.conditions.items()}
    rubric = study.rubric.model_dump(exclude_defaults=True)
    return hash_json([study.base_prompt, conditions, study.judge_prompt, rubric])


def read_inputs(target: Target) -> Inputs:
    """A run's own study may name files that are not on this machine: later stages need none."""
    study = target.study
    inputs = Inputs({"prompts": prompts_hash(study)})
    if not target.is_stored:
        inputs.files += battery_files(shipped.locate(study.battery))
        inputs.hashes["battery"] = hash_file(inputs.files[0])
    if not study.pack:
        inputs.hashes |= {"pack": None, "guidance": None, "guidance_snapshot": hash_json({})}
    elif (path := shipped.locate(study.pack)).exists() or not target.is_stored:
        pack = open_pack(path)
        inputs.guidance = pack.texts
        inputs.files += pack_files(path)
        inputs.hashes |= {
            "pack": hash_file(path),
            "guidance": pack.content_hash,
            "guidance_snapshot": hash_json(pack.texts),
        }
    with suppress(FileNotFoundError):
        inputs.hashes["census"] = server_of(study).data_hash()
    try:
        inputs.hashes["corpus"] = (
            corpus_hash(corpus_folder(study, fetch=False)) if study.reads_corpus else None
        )
    except InputError:
        if study.corpus != PUBLICATIONS and shipped.locate(study.corpus).exists():
            raise
    for name in study.conditions:
        _read_own(target, name, inputs)
    return inputs


def _read_own(target: Target, name: str, inputs: Inputs) -> None:
    study, own = target.study, target.study.conditions[name]
    found, items = OwnInputs(), inputs.guidance or {}
    is_folder = own.corpus not in (None, PACK, PUBLICATIONS)
    named = [own.pack, own.corpus if is_folder else None, study.pack if own.reads_pack else None]
    if target.is_stored and not all(shipped.locate(path).exists() for path in named if path):
        return
    if own.pack:
        pack = open_pack(path := shipped.locate(own.pack))
        items, found.guidance = pack.texts, pack.content_hash
        inputs.own_packs[name] = list(pack_files(path))
    if own.corpus not in (None, PACK):
        found.corpus = corpus_hash(corpus_folder(study.model_copy(update={"corpus": own.corpus})))
    # Another server's guidance may be in no pack.
    for unknown in (i for i in own.withhold or () if i not in items):
        if not study.server.is_users_own or own.reads_pack:
            raise InputError(
                f"conditions.{name}.withhold: the pack has no item '{unknown}'. "
                f"{nearest(unknown.upper(), items)}"
            )
    found.items = items if own.pack or own.reads_pack else {}
    inputs.own[name] = found
