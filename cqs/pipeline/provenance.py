"""Which code and which input files a run is made from."""

import os
import shutil
import subprocess
from importlib.metadata import distribution

from cqs import shipped
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.pack import Pack
from cqs.runs.manifest import Git, Hashes
from cqs.runs.target import Target
from cqs.study.design import NAMED_SOURCES, PUBLICATIONS, Study


def code_version() -> str:
    return distribution("cqs").version


def git_state() -> Git:
    if (shipped.TOP / ".git").exists() and shutil.which("git"):
        commit = _git("rev-parse", "HEAD")
        return Git(
            commit=commit or None, dirty=bool(_git("status", "--porcelain")) if commit else None
        )
    if commit := os.environ.get("CQS_GIT_COMMIT", ""):  # baked into the image
        return Git(commit=commit, dirty=os.environ.get("CQS_GIT_DIRTY") == "true")
    # .ci/hatch_build.py writes it into a wheel.
    built_from = distribution("cqs").read_text("extra_metadata/git.json")
    return Git.model_validate_json(built_from or "{}")


def prompts_hash(study: Study) -> str:
    conditions = {name: [own.base_prompt, own.prompt] for name, own in study.conditions.items()}
    rubric = study.rubric.model_dump(exclude_defaults=True)
    return hash_json([study.base_prompt, conditions, study.judge_prompt, rubric])


def input_hashes(target: Target, pack: Pack | None, stored: Hashes) -> Hashes:
    """An input that is not on this machine keeps its stored hash: later stages do not need it."""
    study = target.study
    current = {
        "prompts": prompts_hash(study),
        "lock": stored.lock or hash_file(shipped.TOP / "requirements.lock"),
        "corpus": _corpus_hash(study, stored.corpus),
        "census": _census_hash(study, stored.census),
    }
    if not target.is_stored:
        current["battery"] = hash_file(shipped.locate(study.battery))
    if pack:
        current["pack"] = hash_file(shipped.locate(study.pack))
        current["guidance"] = pack.content_hash
        current["guidance_snapshot"] = hash_json(pack.texts)
    return stored.model_copy(update=current)


def _corpus_hash(study: Study, stored: str | None) -> str | None:
    from cqs.conditions.rag import corpus_folder, corpus_hash

    if not any(condition.retrieval for condition in study.conditions.values()):
        return None
    try:
        return corpus_hash(corpus_folder(study, fetch=False))
    except InputError:
        if study.corpus == PUBLICATIONS or not shipped.locate(study.corpus).exists():
            return stored
        raise


def _census_hash(study: Study, stored: str | None) -> str | None:
    from cqs.census import source_hash

    if not study.server.is_builtin:
        return None
    is_here = study.census in NAMED_SOURCES or shipped.locate(study.census).exists()
    return source_hash(study.census) if is_here else stored


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", "-C", str(shipped.TOP), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
