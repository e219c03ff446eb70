"""Writes the git commit into a wheel, from where it reaches the manifest of every run."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RecordCommit(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not (Path(self.root, ".git").exists() and shutil.which("git")):
            return
        commit, changes = self._git("rev-parse", "HEAD"), self._git("status", "--porcelain")
        if commit:
            self._scratch = TemporaryDirectory()
            record = Path(self._scratch.name, "git.json")
            record.write_text(json.dumps({"commit": commit, "dirty": bool(changes)}))
            build_data["extra_metadata"][str(record)] = record.name

    def _git(self, *arguments: str) -> str:
        command = ["git", "--no-optional-locks", "-C", self.root, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return "" if done.returncode else done.stdout.strip()
