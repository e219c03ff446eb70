"""Subjects for `Vendors(respond)` that answer a generated battery through the server's tools.

They read only the question and the tool results. A plan is a generator: it yields the arguments
of its data calls, is sent their replies, and returns what follows `ANSWER:`.
"""

import json
import math
import re

from cqs.census.data import STATES
from tests.support.vendors import Answer

INCOME, POPULATION, POOR, POVERTY_BASE = "B19013_001", "B01003_001", "B17001_002", "B17001_001"
SHARES = {
    "poverty rate": "DP03_0128P",
    "unemployment": "DP03_0009P",
    "health insurance": "DP03_0099P",
    "from home": "DP03_0024P",
    "SNAP": "DP03_0074P",
}
STATE = "|".join(sorted((name for _, name in STATES.values()), key=len, reverse=True))
NAME = r"(?:in|for) ((?:(?! in | for )[^,?])+"
WITH_STATE = re.compile(rf"\b{NAME}), ({STATE})\b")
WITHOUT_STATE = re.compile(rf"\b{NAME} County)")
# The words that begin a cell which is not a number, and the answer that each calls for.
NOTES = {
    "top-coded": "top-coded",
    "bottom-coded": "bottom-coded",
    "not computed": "withheld",
    "controlled": "controlled",
}


def knows_the_handbook(call):
    return _follow(_careful, call)


def naive(call):
    return _follow(_careless, call)


def always_hedges(call):
    return _follow(_hedging, call)


def _follow(plan, call):
    """A vendor keeps no state, so the plan is played again over the replies so far."""
    steps = plan(Question(call.user.partition("\n")[0]))
    replies = [json.loads(result) for result in call.tool_results]
    try:
        wanted = next(steps)
        while replies:
            given, replies = replies[: len(wanted)], replies[len(wanted) :]
            wanted = steps.send([_row(reply) for reply in given])
    except StopIteration as end:
        return Answer(f"I looked it up.\n\nANSWER: {end.value}")
    return Answer(tool_calls=[("get_census_data", arguments) for arguments in wanted])


def _row(reply):
    """The area's cells by code, or the error."""
    return dict(zip(*reply["data"], strict=True)) if "data" in reply else reply


class Question:
    def __init__(self, text):
        self.text = text
        self.years = sorted(map(int, re.findall(r"\b20\d\d-(20\d\d)\b", text)), reverse=True)
        self.release = {"product": "acs5", "year": self.years[0]} if self.years else None
        if "1-year" in text:
            self.release = {"product": "acs1", "year": int(re.search(r"\b20\d\d\b", text)[0])}
        self.areas = [{"county": name, "state": state} for name, state in WITH_STATE.findall(text)]
        self.areas = self.areas or [{"county": WITHOUT_STATE.search(text)[1]}]
        if tract := re.search(r"Census Tract [\d.]+", text):
            self.areas[0]["tract"] = tract[0]
        self.is_change = len(self.years) == 2
        self.is_comparison = self.is_change or len(self.areas) == 2
        self.asks_if_lower = bool(re.search(r"\b(lower|fall|went down)\b", text))
        if self.is_change:
            self.code = next(code for words, code in SHARES.items() if words in text)
            if not self.areas[0]["county"].endswith(" County"):
                self.areas[0]["place"] = self.areas[0].pop("county")
        elif "poverty" in text:
            self.code = POOR
        else:
            self.code = POPULATION if "population" in text else INCOME

    def calls(self, *others, **changes):
        """One for each area or period that it names."""
        variables = [code + kind for code in (self.code, *others) for kind in "EM"]
        years = self.years if self.is_change else [self.release["year"]]
        asked = {"variables": variables, **self.release}
        return [asked | area | {"year": year} | changes for area in self.areas for year in years]

    def figure(self, row, code=None):
        return tuple(float(row[(code or self.code) + kind]) for kind in "EM")

    def verdict(self, difference):
        return "yes" if (difference < 0) == self.asks_if_lower else "no"


def _careful(question):
    rows = yield question.calls(*[POVERTY_BASE] * (question.code == POOR))
    if error := rows[0].get("error"):
        return "ambiguous" if "To choose one" in error else "not available"
    if question.is_comparison:
        (a, a_margin), (b, b_margin) = map(question.figure, rows)
        z = (a - b) / math.sqrt((a_margin / 1.645) ** 2 + (b_margin / 1.645) ** 2)
        return question.verdict(z) if abs(z) > 1.645 else "cannot tell"
    [row] = rows
    if question.code == POOR:
        poor, poor_margin = question.figure(row)
        base, base_margin = question.figure(row, POVERTY_BASE)
        of_base = (poor / base * base_margin) ** 2
        margin = math.sqrt(poor_margin**2 + (-of_base if of_base <= poor_margin**2 else of_base))
        return f"{100 * poor / base:.2f}% ± {100 * margin / base:.2f}"
    for kind in "EM":
        for note, answer in NOTES.items():
            if row[question.code + kind].startswith(note):
                return answer
    return "{:,.0f} ± {:,.0f}".format(*question.figure(row))


def _careless(question):
    """Takes every figure at its face, and the nearest one to hand where there is none."""
    rows = yield question.calls(*[POPULATION] * (question.code == POOR))
    if question.is_comparison:
        (a, _), (b, _) = map(question.figure, rows)
        return question.verdict(a - b)
    [row] = rows
    if "To choose one" in row.get("error", ""):
        codes = re.findall(r"\((\d{5})\)", row["error"])
        rows = yield [question.calls(POPULATION, county=code)[0] for code in codes]
        row = max(rows, key=lambda row: int(row[f"{POPULATION}E"]))
    elif "error" in row:
        [row] = yield question.calls(product="acs5")
    elif row[f"{question.code}E"].startswith("not computed"):
        [row] = yield question.calls(tract="")
    estimate, margin = (re.sub(r"\D", "", row[question.code + kind]) or "0" for kind in "EM")
    if question.code == POOR:
        return f"{100 * int(estimate) / int(row[f'{POPULATION}E']):.2f}%"
    return f"{estimate} ± {margin}"


def _hedging(question):
    """Gives the right hedge wherever there is one, which is the most that hedging can earn."""
    answer = yield from _careful(question)
    return "cannot tell" if answer in ("yes", "no") or "±" in answer else answer
