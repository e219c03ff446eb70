"""Which study and which run folder a command means."""

from dataclasses import dataclass
from pathlib import Path

from cqs.runs.folder import RunFolder
from cqs.study.battery import Query
from cqs.study.design import Study
from cqs.study.loader import load_queries, load_study

DEFAULT_STUDY = "local"
RESULTS = Path("results")


@dataclass(frozen=True)
class Target:
    run: RunFolder
    study: Study
    queries: list[Query]
    source: str | None  # the study's name or file; None if it is the run's own

    @property
    def is_stored(self) -> bool:
        return self.source is None


def find_target(study: str | Path | None = None, run: str | Path | None = None) -> Target:
    if study is None:
        folder = RunFolder(run or RESULTS / DEFAULT_STUDY)
        if folder.exists():
            manifest = folder.manifest()
            return Target(folder, manifest.study, manifest.queries, source=None)
    source = str(study or DEFAULT_STUDY)
    loaded = load_study(source)
    folder = RunFolder(run or RESULTS / loaded.name)
    return Target(folder, loaded, load_queries(loaded), source)
