"""What a command was asked to do, and the run that it has opened to do it in."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from cqs.runs.manifest import OwnInputs
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.target import Target
from cqs.runs.tasks import EVERYTHING, Selection


@dataclass
class Inputs:
    """The study's files as they are on this machine."""

    hashes: dict[str, str | None]  # one that is absent keeps its stored value
    guidance: dict[str, str] | None = None  # the pack's text by context id
    files: list[Path] = field(default_factory=list)  # of which the run keeps copies
    own: dict[str, OwnInputs] = field(default_factory=dict)  # by condition, as for `hashes`
    own_packs: dict[str, list[Path]] = field(default_factory=dict)  # each with its parents


@dataclass(frozen=True)
class Flags:
    reuse: Path | None = None
    wait: bool = False
    asks: bool = False  # before spending
    retry_failed: bool = False
    accept_model_change: bool = False


@dataclass(frozen=True)
class Job:
    target: Target
    state: RunState
    inputs: Inputs | None  # None if the run holds all that this command needs
    selection: Selection = EVERYTHING
    flags: Flags = Flags()

    def command(self, stage: str) -> str:
        """The command line that takes this same part of the run through another stage."""
        if self.state.manifest.halves:  # one command takes it through every stage
            return shlex.join(["cqs", "attribute", "--run", str(self.target.run.home)])
        words = ["cqs", stage, "--run", str(self.target.run.path)]
        if self.target.source and not self.target.run.exists():
            words += ["--study", self.target.source]
        if self.selection.query_ids and stage != "analyze":
            words += ["--queries", ",".join(self.selection.query_ids)]
        if self.selection.passes and stage != "analyze":
            words += ["--passes", str(self.selection.passes)]
        if self.selection.shard != WHOLE and stage != "analyze":
            words += ["--shard", str(self.selection.shard)]
        return shlex.join(words)
