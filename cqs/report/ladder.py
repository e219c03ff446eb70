"""The rungs of a ladder of controls: what each shows, and what it does not."""

from pathlib import Path
from typing import NamedTuple

import yaml

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.report import estimates
from cqs.report.findings import no_conclusion
from cqs.report.isolated import inputs_of, isolated

SENTENCES = Path(__file__).parent / "templates" / "rungs.yaml"
_BY_JUDGES = {
    "higher": "scored higher than",
    "lower": "scored lower than",
    "equivalent": "was equivalent to",
    "not_shown": "was not shown to differ from",
    "unconfirmed": "was not confirmed to beat",
}
_BY_KEYS = _BY_JUDGES | {
    "higher": "was right more often than",
    "lower": "was right less often than",
}


class Rung(NamedTuple):
    comparison: str
    title: str  # what it isolates
    text: str
    advice: str  # if the rung casts doubt on the treatment


def rungs(analysis: Analysis, records: RunRecords | None) -> list[Rung]:
    if records is None or not records.manifest.study.is_ladder:
        return []
    study, sentences = records.manifest.study, yaml.safe_load(SENTENCES.read_text("utf-8"))
    given = {name: inputs_of(records, name) for name in analysis.design.conditions}
    is_conclusive, found = not no_conclusion(analysis, records.manifest), []
    for name, label in wording.comparisons(analysis).items():
        x, y = analysis.design.comparisons[name]
        kind = isolated(given[x], given[y])
        if is_reversed := not kind and bool(kind := isolated(given[y], given[x])):
            x, y = y, x
        names = {"x": wording.condition(x), "y": wording.condition(y)}
        names |= {"x_had": study.describe(x), "y_had": study.describe(y)}
        words = {key: text.format(**names) for key, text in sentences[kind or "other"].items()}
        reading = _reading(analysis, name, words, is_reversed, is_conclusive)
        text = f"{words['title']} ({label}). {words['given']} {reading}"
        winning = ("no_data", "lower" if is_reversed else "higher")
        is_in_doubt = is_conclusive and estimates.outcome(analysis, name) not in winning
        found.append(Rung(name, words["title"], text, words.get("unless_higher", "") * is_in_doubt))
    return found


def _reading(
    analysis: Analysis, name: str, words: dict[str, str], is_reversed: bool, is_conclusive: bool
) -> str:
    outcome = estimates.outcome(analysis, name)
    if outcome == "no_data":
        return "No query has a result on both sides yet."
    figures = estimates.figures(analysis, name)
    figures += ", corrected by experts" * bool(estimates.corrected(analysis, name))
    if not is_conclusive:
        return f"For the record only, the difference was {figures}."
    x, y = map(wording.condition, analysis.design.comparisons[name])
    verb = (_BY_JUDGES if analysis.design.judges else _BY_KEYS)[outcome]
    result = (
        f"{'On all queries' if analysis.complete else 'Provisionally'}, {x} {verb} {y}: {figures}."
    )
    within = [estimates.within_margin(analysis, name)] * estimates.is_equivalent(analysis, name)
    if outcome == "equivalent":
        return " ".join([result, *within, words["equivalent"], words["limit_if_equivalent"]])
    if outcome not in ("higher", "lower"):
        return f"{result} So the question is open. It does not show that the two are equivalent."
    meaning = words["higher" if (outcome == "higher") != is_reversed else "lower"]
    small = ["But the difference is small.", *within] if within else []
    return " ".join([result, meaning, *small, words["limit"]])
