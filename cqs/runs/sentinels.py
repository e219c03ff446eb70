"""The sentinel answers side by side, for a person's spot check."""

import shutil

from tabulate import tabulate

from cqs.runs.state import RunState
from cqs.runs.tasks import Selection
from cqs.types import AnswerId

_NARROWEST_COLUMN = 24


def sentinel_answers(state: RunState, selection: Selection) -> str:
    conditions = list(state.manifest.study.conditions)
    columns = shutil.get_terminal_size((120, 24)).columns
    width = max(columns // len(conditions) - 4, _NARROWEST_COLUMN)
    tables = []
    for query in selection.queries(state.manifest):
        ids = [AnswerId(query.id, name) for name in conditions if query.sentinel]
        if texts := {r.key: r.response_text for r in state.responses(state.answers.keys() & ids)}:
            row = [texts.get(answer, "").strip().expandtabs(2) or "(none)" for answer in ids]
            table = tabulate([row], conditions, "psql", maxcolwidths=width, disable_numparse=True)
            tables.append(f"{query.id}: {query.text}\n{table}\n")
    return "\n".join(tables)
