"""Whether a placebo still mirrors the pack that it is a control for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from cqs.errors import InputError
from cqs.pack.check import is_database, read_lineage
from cqs.pack.contents import Contents, Item
from cqs.pack.database import read_database
from cqs.pack.source import database_beside, read_manifest

LENGTH_PERCENT = 10


def drift_report(path: Path, contents: Contents) -> tuple[list[str], list[str]]:
    """Notes and problems. Drift is the placebo's problem, and only a note for the real pack."""
    database = path if is_database(path) else database_beside(path)
    notes: list[str] = []
    problems: list[str] = []
    if contents.placebo_of:
        real = _named(contents.placebo_of, beside=path)
        if real is None or contents.placebo_of == database.stem:
            problems.append(
                f"{path}: placebo_of is '{contents.placebo_of}', but no other pack beside it has "
                "that name. Give the name of the real pack's folder, or of its file without .db."
            )
        else:
            problems += find_drift(read_lineage(real), read_lineage(path))
            notes.append(_verdict(real, path, problems))
    for placebo in _placebos_of(database.stem, beside=path):
        try:
            drift = find_drift(read_lineage(path), read_lineage(placebo))
        except InputError as error:
            notes.append(f"The placebo {placebo} could not be compared: {error}")
        else:
            notes += [_verdict(path, placebo, drift), *(f"  {line}" for line in drift)]
    return notes, problems


def find_drift(real: list[Contents], placebo: list[Contents]) -> list[str]:
    """Each is a pack and then its ancestors, since a look-up serves them all."""
    originals, copies = ([i for pack in side for i in pack.items] for side in (real, placebo))
    pairs = _pair(originals, copies)
    twins = {originals[a].context_id: copies[b].context_id for a, b in pairs.items()}
    found = []
    if len(originals) != len(copies):
        found.append(f"count: the real pack has {len(originals)} and the placebo {len(copies)}.")
    for position, item in enumerate(originals):
        if position not in pairs:
            found.append(f"no twin: {item.context_id} has none in the placebo. Write one.")
    for position in sorted(set(range(len(copies))) - set(pairs.values())):
        found.append(f"no twin: {copies[position].context_id} has none in the real pack.")
    real_edges, placebo_edges = _edges(real), _edges(placebo)
    previous = -1
    for a, b in sorted(pairs.items()):
        item, twin = originals[a], copies[b]
        if b < previous:
            found.append(
                f"order: {twin.context_id}, the twin of {item.context_id}, "
                f"should come after {copies[previous].context_id}."
            )
        previous = b
        found += _differences(item, twin)
        wanted = [
            (kind, twins.get(target, f"a twin of {target}"))
            for kind, target in real_edges.get(item.context_id, [])
        ]
        if placebo_edges.get(twin.context_id, []) != wanted:
            listed = ", ".join(f"{kind} {target}" for kind, target in wanted) or "none"
            found.append(
                f"edges: to mirror {item.context_id}, {twin.context_id} should have: {listed}."
            )
    return found


def _pair(originals: list[Item], copies: list[Item]) -> dict[int, int]:
    """Twins' positions. Triggers come first, so that one added item does not unpair the rest."""
    rules: list[Callable[[int, int], bool]] = [
        lambda a, b: originals[a].triggers == copies[b].triggers,
        lambda a, b: not set(originals[a].triggers).isdisjoint(copies[b].triggers),
        lambda a, b: a == b,
    ]
    pairs: dict[int, int] = {}
    free = list(range(len(copies)))
    for rule in rules:
        for a in range(len(originals)):
            if a not in pairs and (b := next((b for b in free if rule(a, b)), None)) is not None:
                pairs[a] = b
                free.remove(b)
    return pairs


def _differences(item: Item, twin: Item) -> Iterator[str]:
    ours, theirs = twin.context_id, f"its twin {item.context_id}"
    if 100 * abs(len(twin.text) - len(item.text)) > LENGTH_PERCENT * len(item.text):
        yield (
            f"length: {ours} has {len(twin.text)} characters and {theirs} has {len(item.text)}. "
            f"Bring it within {LENGTH_PERCENT}%."
        )
    if twin.triggers != item.triggers:
        yield f"triggers: {ours} has {twin.triggers} and {theirs} has {item.triggers}."
    if twin.latitude != item.latitude:
        yield f"latitude: {ours} has {twin.latitude} and {theirs} has {item.latitude}."


def _edges(lineage: list[Contents]) -> dict[str, list[tuple[str, str]]]:
    edges: dict[str, list[tuple[str, str]]] = {}
    for pack in lineage:
        for edge in pack.edges:
            edges.setdefault(edge.origin, []).append((edge.edge_type, edge.target))
    return edges


def _verdict(real: Path, placebo: Path, drift: list[str]) -> str:
    if drift:
        return f"The placebo {placebo} has drifted from {real}:"
    return f"The placebo {placebo} matches {real} in count, lengths, triggers, latitude and edges."


def _named(name: str, beside: Path) -> Path | None:
    """A neighbouring pack, in the same form as `beside` (source or database) if it has both."""
    folder = database_beside(beside).parent
    source, database = folder / name, folder / f"{name}.db"
    forms = [(source, source.is_dir()), (database, database.is_file())]
    if is_database(beside):
        forms.reverse()
    return next((path for path, exists in forms if exists), None)


def _placebos_of(name: str, beside: Path) -> Iterator[Path]:
    names: set[str] = set()
    with suppress(OSError):
        names = {p.name.removesuffix(".db") for p in database_beside(beside).parent.iterdir()}
    for other in sorted(names - {name}):
        with suppress(InputError, OSError):  # a neighbour need not be a pack, or be readable
            if path := _named(other, beside):
                pack = read_database(path) if is_database(path) else read_manifest(path)
                if pack.placebo_of == name:
                    yield path
