"""What a command was asked to do."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from cqs.runs.shards import WHOLE
from cqs.runs.target import Target
from cqs.runs.tasks import EVERYTHING, Selection


@dataclass(frozen=True)
class Job:
    target: Target
    part: Selection = EVERYTHING
    reuse: Path | None = None
    wait: bool = False
    asks: bool = False  # before spending
    retry_failed: bool = False
    accept_model_change: bool = False

    def command(self, stage: str) -> str:
        """The command line that takes this same part of the run through another stage."""
        words = ["cqs", stage, "--run", str(self.target.run.path)]
        if self.target.source and not self.target.run.exists():
            words += ["--study", self.target.source]
        if self.part.query_ids and stage != "analyze":
            words += ["--queries", ",".join(self.part.query_ids)]
        if self.part.passes and stage != "analyze":
            words += ["--passes", str(self.part.passes)]
        if self.part.shard != WHOLE and stage != "analyze":
            words += ["--shard", str(self.part.shard)]
        return shlex.join(words)
