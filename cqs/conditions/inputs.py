"""The hashes of a study's inputs, and the files of which a run keeps copies."""

from contextlib import suppress

from cqs import shipped
from cqs.conditions.rag import corpus_folder, corpus_hash
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.pack import open_pack
from cqs.pack.database import pack_files
from cqs.runs.job import Inputs
from cqs.runs.target import Target
from cqs.study.design import PUBLICATIONS, Study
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
        inputs.files.append(shipped.locate(study.battery))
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
        retrieves = any(condition.retrieval for condition in study.conditions.values())
        inputs.hashes["corpus"] = (
            corpus_hash(corpus_folder(study, fetch=False)) if retrieves else None
        )
    except InputError:
        if study.corpus != PUBLICATIONS and shipped.locate(study.corpus).exists():
            raise
    return inputs
