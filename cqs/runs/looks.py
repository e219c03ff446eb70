"""How often a study has been tested before: at a smaller size, or with another pack."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Look, Manifest


def looks_at(run: RunFolder, manifest: Manifest) -> list[Look]:
    """The analysis is asked too: format 1 lists no look, and a crash may have left one out."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        analysis = json.loads((run.path / "analysis.json").read_bytes())
        repeats = analysis["design"].get("repeats", 1)
        last = Look(queries=analysis["counts"]["queries"], repeats=repeats)
        if analysis["complete"] and last not in manifest.looks:
            return [*manifest.looks, last]
    return manifest.looks


def look_number(manifest: Manifest) -> int:
    now = manifest.size
    return 1 + sum(
        look.queries < now.queries or look.repeats < now.repeats for look in manifest.looks
    )


def packs_tried(path: Path, still_own: Collection[str | None]) -> list[str]:
    """By this run and those behind it. One of format 1 knows only the name of the run before.

    A condition's own pack, such as a placebo, counts only once it is no longer in `still_own`.
    """
    packs: list[str | None] = []
    seen = set[Path]()
    while (path := path.resolve()) not in seen and (run := RunFolder(path)).exists():
        seen.add(path)
        manifest = run.manifest()
        given_up = [o.guidance for o in manifest.own_inputs.values() if o.guidance not in still_own]
        packs = [*manifest.earlier_packs, manifest.hashes.guidance, *given_up, *packs]
        if manifest.earlier_packs or not manifest.reused_from:
            break
        path = path.with_name(manifest.reused_from)
    return list(dict.fromkeys(filter(None, packs)))
