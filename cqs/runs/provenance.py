"""Which code is running."""

import functools
import os
import shutil
import subprocess
from importlib.metadata import distribution

from cqs import shipped
from cqs.runs.manifest import Git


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


@functools.cache
def current_commit() -> str | None:
    """For each record: a run can outlast the code that began it."""
    git = git_state()
    return git.commit and git.commit + "-dirty" * bool(git.dirty)


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", "-C", str(shipped.TOP), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
