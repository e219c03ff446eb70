"""Reading a run of format 1. No record is rewritten: each new field's default means format 1."""

import re
from typing import Any

from cqs.runs.manifest import Preregistration
from cqs.study.design import Study

_NEW_KEYS = ("template", "answer_key", "facts", "lookups")


def upgraded(manifest: dict[str, Any]) -> dict[str, Any]:
    """A stored manifest in today's format."""
    if manifest["format_version"] > 1:
        return manifest
    study = Study.model_validate(manifest["study"])
    # Format 1 froze no contrasts, but its amendments say which conditions came after the freeze.
    late = {
        added[1]
        for amendment in manifest.get("amendments", [])
        if amendment["after_freeze"]
        and (added := re.fullmatch(r"conditions\.(\w+) was added", amendment["change"]))
    }
    first = {name: own for name, own in study.conditions.items() if name not in late}
    as_frozen = study.model_copy(update={"conditions": first}) if len(first) > 1 else study
    plan = Preregistration.of(as_frozen, []).extended(study, [])
    plan.frozen_before = "judging"
    return manifest | {
        "format_version": 2,
        # Format 1 kept any key of a query, and gave these no meaning.
        "queries": [
            {f"own_{key}" if key in _NEW_KEYS else key: value for key, value in query.items()}
            for query in manifest["queries"]
        ],
        "preregistration": plan.model_dump() | manifest["preregistration"],
    }
