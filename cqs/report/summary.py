"""The first screen: what was found, what was compared, and the terms that it uses."""

from collections import Counter

from cqs.analysis import wording
from cqs.analysis.parts import Stratum
from cqs.analysis.results import Analysis
from cqs.report.findings import findings
from cqs.report.notices import notices
from cqs.runs.manifest import Manifest
from cqs.study.battery import EDGE, NORMAL


def headline(analysis: Analysis, manifest: Manifest | None = None) -> list[str]:
    """The first screen's sentences, for a terminal. A manifest adds its own notices."""
    lines = [f"{notice.title}: {notice.text}" for notice in notices(analysis, manifest)]
    return [wording.one_line(line) for line in (*lines, *findings(analysis, manifest))]


def subtitle(analysis: Analysis, manifest: Manifest | None) -> str:
    parts = (
        f"Study {manifest.study.name}, begun {manifest.created_at[:10]}"
        if manifest
        else "A file of scores",
        wording.queries(analysis.n_queries),
        wording.counted(len(analysis.design.judges), "judge"),
        wording.counted(analysis.counts.judgments.present, "judgment"),
    )
    return " · ".join(parts if analysis.design.judges else (*parts[:2], "marked by code"))


def conditions(analysis: Analysis, manifest: Manifest | None) -> dict[str, str]:
    """What each had."""
    return {
        wording.opening(name): manifest.study.describe(name, names_tools=False) if manifest else ""
        for name in analysis.design.conditions
    }


def setting(analysis: Analysis, manifest: Manifest | None) -> str:
    asked = wording.queries(len(manifest.queries) if manifest else analysis.n_queries)
    if manifest is None:
        return f"A file has scores for {asked} under these conditions:"
    model = manifest.study.all_subjects()[manifest.subjects[0]].model
    asked += f", {manifest.study.repeats} times each," * (manifest.study.repeats > 1)
    return f"The model {model} was asked {asked} under each of these conditions:"


def terms(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    """Those that the first screen uses."""
    design, found = analysis.design, []
    if any("pack" in had for had in conditions(analysis, manifest).values()):
        found.append("A pack is a body of guidance in short items. The pack is the curated one.")
    if analysis.queries:
        strata = Counter[str](query.stratum for query in analysis.queries)
        judges = wording.counted(len(design.judges), "judge" + " model" * (design.source == "run"))
        found.append(
            f"{judges} scored the answers. Points "
            f"are on the composite, the sum of {wording.counted(len(design.dimensions), 'score')}, "
            f"from {wording.scale(design.composite_scale)}. Normal queries ({strata[NORMAL]:,}) "
            f"are routine, and edge queries ({strata[EDGE]:,}) are all the rest."
        )
    if analysis.accuracy:
        found.append("Code marked the last line of each keyed answer against its known answer.")
    if analysis.queries or analysis.accuracy:
        tests = len(design.comparisons) - len(design.exploratory)
        found.append(
            "A 95% CI is the range of true differences that fit the data. p is the chance of so "
            "large a difference if there were none; adjusted p is that times the number of "
            f"comparisons, {tests}."
        )
    return found


def difference_behind(analysis: Analysis, criterion: str) -> str:
    """For those that a large gain can fail too, through its size or too few queries."""
    strata: dict[str, Stratum] = {"edge_superiority": "edge", "normal_equivalence": "normal"}
    if criterion not in strata or not (name := analysis.design.roles.treatment_vs_control):
        return ""
    effect = analysis.pairs[name][strata[criterion]]
    return f" ({wording.difference(effect)})" if effect.n else ""


def criteria_count(analysis: Analysis) -> str:
    counts = Counter(own.status for own in analysis.criteria if own.status != "not_applicable")
    return f"{counts['pass']} of {counts.total()} criteria pass."
