"""The sentinel answers side by side, for a person's spot check."""

import shutil

from tabulate import tabulate

from cqs.runs.state import RunState
from cqs.runs.tasks import Selection

_NARROWEST_COLUMN = 24


def sentinel_answers(state: RunState, selection: Selection) -> str:
    conditions = list(state.manifest.study.conditions)
    columns = shutil.get_terminal_size((120, 24)).columns
    width = max(columns // len(conditions) - 4, _NARROWEST_COLUMN)
    tables = []
    for query in selection.queries(state.manifest):
        ids = state.manifest.first_answers(query.id) if query.sentinel else []
        if texts := {r.key: r.response_text for r in state.responses(state.answers.keys() & ids)}:
            row = [texts.get(answer, "").strip().expandtabs(2) or "(none)" for answer in ids]
            table = tabulate([row], conditions, "psql", maxcolwidths=width, disable_numparse=True)
            tables.append(f"{query.id}: {query.text}\n{table}\n")
    return "\n".join(tables)
