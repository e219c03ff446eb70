"""Writing a design as a study that extends the user's own."""

import os
import re
from collections import defaultdict
from pathlib import Path

import yaml

from cqs import shipped
from cqs.errors import InputError
from cqs.files.writing import write_atomically
from cqs.pipeline.assumptions import Size
from cqs.runs.folder import INPUTS
from cqs.runs.target import Target, find_target
from cqs.study.battery import Query, read_battery
from cqs.study.loader import BUILTIN_NAMES


def with_source(target: Target) -> Target:
    """A run's own study, as the file that the run keeps of it."""
    if not target.is_stored:
        return target
    if not (kept := target.run.path / INPUTS / "resolved-study.yaml").is_file():
        raise InputError(f"{target.run.path} keeps no study file. Name one with --study.")
    return find_target(kept, target.run.path)


def usable_queries(target: Target) -> list[Query]:
    """The study's own first. However many are taken, each kind of query keeps its share."""
    own, battery = {q.id for q in target.queries}, _battery(target)
    kinds: dict[tuple[object, ...], list[Query]] = defaultdict(list)
    for query in battery:
        if target.study.judges or query.answer_key:
            kinds[query.id in own, query.category, query.template].append(query)
    places = {q.id: (i + 0.5) / len(kind) for kind in kinds.values() for i, q in enumerate(kind)}
    return sorted(
        (q for q in battery if q.id in places), key=lambda q: (q.id not in own, places[q.id])
    )


def _battery(target: Target) -> list[Query]:
    return read_battery(shipped.locate(target.study.battery))


def write_design(target: Target, size: Size, budget: float, why: str, out: Path) -> None:
    if out.exists() or out.is_symlink():
        raise InputError(f"--out {out} exists. Remove it, or name another file.")
    assert target.source
    parent = target.source
    if parent.lower() not in BUILTIN_NAMES:
        parent = os.path.relpath(Path(parent).expanduser().resolve(), out.resolve().parent)
        parent = "./" * (parent.lower() in BUILTIN_NAMES) + parent
    # A study's name is its run folder's, so it must not be its parent's.
    name = re.sub(r"^\W+|[^\w .-]", "_", out.stem)[:70]
    name += "-planned" * (name == target.study.name)
    settings: dict[str, object] = {"extends": parent, "name": name, "repeats": size.repeats}
    if size.judges:
        settings |= {"panel": "rotate" if size.rotates else "all", "passes": size.passes}
    if dropped := [judge for judge in target.study.judges if judge not in size.judges]:
        settings["judges"] = dict.fromkeys(dropped)
    settings["budget_usd"] = budget
    chosen = {query.id for query in usable_queries(target)[: size.queries]}
    if chosen != {query.id for query in target.queries}:
        settings["queries"] = [query.id for query in _battery(target) if query.id in chosen]
    write_atomically(out, f"# {why}\n{yaml.safe_dump(settings, sort_keys=False)}")
