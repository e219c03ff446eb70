"""A comparison of two runs, as `cqs compare` prints it."""

from collections.abc import Iterator

from tabulate import tabulate

from cqs.analysis.compare import RunComparison
from cqs.analysis.compare_packs import ItemChange
from cqs.analysis.wording import listed, queries


def as_text(comparison: RunComparison) -> str:
    return "\n\n".join(_sections(comparison))


def _sections(comparison: RunComparison) -> Iterator[str]:
    changes = comparison.manifest_changes or ["Nothing differs in the study or its inputs."]
    yield "\n  ".join(["Manifests, from A to B", *changes])
    if comparison.items:
        yield "\n  ".join(["Items of the pack, from A to B", *map(_item, comparison.items)])
    if comparison.notes:
        yield "\n".join(comparison.notes)
    if not comparison.effects:
        return
    effects = [
        (
            name,
            stratum,
            str(row.change.n),
            *map(_signed, (row.a, row.b, row.change.delta)),
            " to ".join(map(_signed, row.change.ci)) if row.change.ci else "no variance",
            f"{row.change.p_adjusted:.3g}",
        )
        for name, strata in comparison.effects.items()
        for stratum, row in strata.items()
        if row.change.n
    ]
    headings = ("Comparison", "Queries", "n", "A", "B", "Change", "95% interval", "Adjusted p")
    yield _table("Change in each effect (B minus A), paired by query", headings, effects)
    moves = [
        (move.query_id, move.comparison, *map(_signed, (move.a, move.b, move.change)))
        for move in comparison.moved
    ]
    title = "Queries that moved most"
    yield _table(title, ("Query", "Comparison", "A", "B", "Change"), moves)


def _item(change: ItemChange) -> str:
    owner = f" in the pack of {change.pack_of}" if change.pack_of else ""
    fields = f" ({', '.join(change.fields)})" if change.fields else ""
    reached = f"{queries(len(change.queries))}: {listed(change.queries, 40)}"
    what = f"{change.item}{owner} was {change.change}{fields}"
    return f"{what}, and reached {reached if change.queries else 'no query'}"


def _table(title: str, headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    if not rows:
        return f"{title}\n  None."
    align = ("left", "left", *["right"] * (len(headings) - 2))
    return f"{title}\n{tabulate(rows, headings, disable_numparse=True, colalign=align)}"


def _signed(value: float | None) -> str:
    return f"{value:+z.2f}"
