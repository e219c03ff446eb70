"""`cqs attribute --prune`: a smaller pack, and a study that tests it on fresh queries."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from cqs.analysis.attribution import Attribution, attribution
from cqs.console import say
from cqs.errors import InputError
from cqs.files.writing import write_together
from cqs.pack.check import read_lineage
from cqs.pack.contents import Contents
from cqs.pack.database import database_bytes
from cqs.runs.folder import INPUTS
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING
from cqs.study.battery import read_battery
from cqs.study.tool_server import server_of

_YOURS_TO_WRITE = (
    "# Write queries here that the earlier run did not ask, each with an id, a text and a\n"
    "# category. The queries that chose what to cut cannot test the cut.\nqueries: []\n"
)


def pruned_files(out: Path) -> tuple[Path, Path, Path]:
    """The pack, the study and the battery. None may exist."""
    if out.suffix.lower() not in (".db", ".yaml", ".yml"):
        raise InputError(f"--prune {out}: name the pack, ending in .db, or the study, in .yaml.")
    study = out.with_suffix(".yaml") if out.suffix.lower() == ".db" else out
    files = out.with_suffix(".db"), study, out.with_name(f"{out.stem}-queries.yaml")
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise InputError(f"--prune {out}: {taken[0]} exists. Remove it, or choose another name.")
    return files


def prune(state: RunState, out: Path) -> None:
    pack, study_file, battery = pruned_files(out)
    study, found = state.manifest.study, _finished(state)
    harmful = [item.id for item in found.items if item.verdict == "harms"]
    unreached = [item.id for item in found.items if item.is_unreached]
    if not (cut := {*harmful, *unreached}):
        say("attribute: no item was shown to harm and every item was reached, so none is cut.")
        return
    whole, files = state.manifest.preregistration.roles.treatment or "", {}
    if study.pack and cut <= state.run.guidance().keys():
        files[pack] = database_bytes(_without(read_lineage(state.run.own_file(study.pack)), cut))
    name = f"{whole[:33]}_pruned"
    pruned = study.conditions[whole].model_dump(mode="json", exclude_defaults=True)
    if pack in files and not study.server.is_users_own:
        pruned |= {"pack": pack.name, "withhold": None}
    else:  # no other server can be handed a pack
        pruned["withhold"] = sorted(cut.union(pruned.get("withhold", ())))
    settings = {
        "extends": str((state.run.path / INPUTS / "resolved-study.yaml").resolve()),
        "name": re.sub(r"^\W+|[^\w .-]", "_", out.stem)[:70] + "-test",
        "battery": battery.name,
        "conditions": {own: None for own in study.conditions if own != whole} | {name: pruned},
        "contrasts": [f"{name}_vs_{whole}"],
        "roles": None,
    }
    fresh = _fresh_queries(state)
    files[battery] = _as_yaml({"queries": fresh}) if fresh else _YOURS_TO_WRITE.encode()
    files[study_file] = b"# Does the pruned pack do as well as the whole one?\n" + _as_yaml(
        settings
    )
    write_together(files)
    say(f"Cut as harmful: {', '.join(harmful) or 'none'}.")
    say(f"Cut as never reached: {', '.join(unreached) or 'none'}.")
    say(f"Wrote {', '.join(map(str, files))}.")
    ahead = f"It has {len(fresh):,} fresh queries." if fresh else f"Put fresh queries in {battery}."
    say(f"{ahead} Next: cqs plan --study {study_file}")


def _finished(state: RunState) -> Attribution:
    found = attribution(state)
    if not found or found.is_provisional:
        raise InputError(
            f"{state.run.path} has no finished attribution to prune by. "
            f"Run `cqs attribute --run {state.run.path}` first."
        )
    if left := state.answers_left(EVERYTHING):
        raise InputError(
            f"{state.run.path} has {len(left):,} answers left, which may reach the items that none "
            f"has yet. Run `cqs all --run {state.run.path}` first."
        )
    return found


def _without(lineage: list[Contents], cut: set[str]) -> Contents:
    """As one pack, since the items to cut may be its ancestors'."""
    items = {item.context_id: item for pack in reversed(lineage) for item in pack.items}
    order = dict.fromkeys(item.context_id for pack in lineage for item in pack.items)
    if not order.keys() - cut:
        raise InputError("Every item harms or was never reached, so no pack is left to write.")
    return replace(
        lineage[0],
        version=f"{lineage[0].version}-pruned",
        parent_pack=None,
        items=[items[name] for name in order if name not in cut],
        edges=[e for pack in lineage for e in pack.edges if not cut & {e.origin, e.target}],
    )


def _fresh_queries(state: RunState) -> list[dict[str, object]]:
    """The rest of the battery or, if that is fewer than were asked, any that the server writes."""
    study, asked = state.manifest.study, {query.text for query in state.manifest.queries}
    ids = {query.id for query in state.manifest.queries}
    rest = [
        query.model_dump(mode="json", exclude_defaults=True)
        for query in read_battery(state.run.own_file(study.battery))
        if query.id not in ids and query.text not in asked and (study.judges or query.answer_key)
    ]
    if len(rest) >= len(asked):
        return rest
    written = server_of(study).write_queries(2 * len(asked))
    return [query for query in written if query["text"] not in asked][: len(asked)] or rest


def _as_yaml(value: object) -> bytes:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True).encode()
