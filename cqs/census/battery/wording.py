"""A case as a query of a battery: its words, its key and its look-ups."""

import random
import re
from typing import Any

from cqs.census.battery.cases import Case, Key
from cqs.census.battery.tables import Cell
from cqs.census.data import load

KEY_DECIMALS = 4

_OPPOSITE = {"yes": "no", "no": "yes"}
_KIND_OF_PLACE = re.compile(r"(.+) (city|town|village|borough), (.+)")


def write_query(case: Case, leans_yes: bool, draw: random.Random) -> dict[str, Any]:
    """A comparison is put so that its answer, or its naive one, is yes only if `leans_yes`."""
    questions = load("questions")
    template = questions["templates"][case.template]
    cells, key = case.cells, case.key
    is_first_higher = "yes" in key.values()
    if template["wordings"] == "pair" and draw.random() < 0.5:
        cells, is_first_higher = cells[::-1], not is_first_higher
    if ("yes" in key.values()) != leans_yes:
        key = _opposite(key)
    first, last = cells[0], cells[-1]
    text = draw.choice(questions["wordings"][template["wordings"]]).format(
        area=spoken(first),
        other=spoken(last),
        county=first.name.rpartition(",")[0],
        period=first.release.period,
        earlier=last.release.period,
        share=questions["shares"].get(first.code),
        **questions["directions"]["up" if is_first_higher == leans_yes else "down"],
    )
    return {
        "text": text,
        "category": template["category"],
        "difficulty": template["difficulty"],
        "template": case.template,
        "answer_key": {name: _tidy(part) for name, part in key.items()},
        "lookups": _lookups(cells),
    }


def spoken(cell: Cell) -> str:
    """The area's name as people say it, with its state."""
    if cell.level == "tract":
        tract, county, state = re.split("[;,] ", cell.name, maxsplit=2)
        return f"{tract} in {spoken(cell._replace(level='county', name=f'{county}, {state}'))}"
    if place := _KIND_OF_PLACE.fullmatch(cell.name):
        return f"the {place[2]} of {place[1]}, {place[3]}"
    return cell.name.replace(" CDP,", ",")


def _opposite(key: Key) -> Key:
    return {name: _OPPOSITE.get(str(part), part) for name, part in key.items()}


def _tidy(part: float | str) -> float | str:
    if isinstance(part, str):
        return part
    return int(part) if part == int(part) else round(part, KEY_DECIMALS)


def _lookups(cells: tuple[Cell, ...]) -> list[dict[str, Any]]:
    first, *others = cells
    if others and others[0].code != first.code:
        return [first.lookup(*others)]
    # That a county has no figure shows in the list of those that have one.
    return [cell.lookup() | ({} if cell.estimate else {"county": "*"}) for cell in cells]
