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
    is_stored: bool  # the study is the run's own, and was not read from its files


def find_target(study: str | Path | None = None, run: str | Path | None = None) -> Target:
    if study is None:
        folder = RunFolder(run or RESULTS / DEFAULT_STUDY)
        if folder.exists():
            manifest = folder.manifest()
            return Target(folder, manifest.study, manifest.queries, is_stored=True)
    loaded = load_study(study or DEFAULT_STUDY)
    folder = RunFolder(run or RESULTS / loaded.name)
    return Target(folder, loaded, load_queries(loaded), is_stored=False)
