"""What `cqs pack check` says of a pack beside the study that tests it."""

from collections.abc import Iterator

from cqs import shipped
from cqs.conditions.overlap import describe, overlap_with
from cqs.pack.contents import Contents
from cqs.pack.database import read_database
from cqs.study.defaults import DEFAULTS
from cqs.study.loader import load_queries, load_study


def pack_notes(contents: Contents, name_or_file: str | None) -> Iterator[str]:
    usual = shipped.locate(DEFAULTS["pack"])
    # By its id, so that an edited copy or an earlier edition counts as the shipped pack.
    if not name_or_file and contents.pack_id != read_database(usual).pack_id:
        return
    study = load_study(name_or_file or "full")
    items = {item.context_id: item.text for item in contents.items}
    found = overlap_with(items, load_queries(study), study.rubric)
    sharing = len({each.item for each in found})
    yield f"Overlap with the queries and rubric of {study.name}: {sharing} of {len(items)} items."
    yield from (f"  {line}" for line in describe(found))
