"""The answer to the research question, in sentences that claim no more than the figures do."""

from cqs.analysis import wording
from cqs.analysis.effects import sequential_bounds
from cqs.analysis.parts import Stratum
from cqs.analysis.results import Analysis
from cqs.analysis.stats.planning import smallest_p
from cqs.report import estimates
from cqs.report.estimates import outcome, status
from cqs.report.notices import small_models
from cqs.report.tables import accuracy, items, subjects
from cqs.runs.manifest import Manifest


def question(analysis: Analysis) -> str:
    design = analysis.design
    pairs = [design.comparisons[name] for name in design.headline or list(design.comparisons)[:1]]
    others = ", or than ".join(wording.condition(y) for _, y in pairs)
    return f"Does {wording.condition(pairs[0][0])} give better answers than {others}?"


def findings(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    """The answer in one sentence, and then the evidence for it."""
    found = _findings(analysis, manifest)
    found += [*estimates.why_sequential(analysis), *subjects.whose_effect(analysis)]
    return found + items.summary(analysis)


def _findings(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    refusal, by_keys = no_conclusion(analysis, manifest), accuracy.verdict(analysis)
    if not by_keys:
        return _by_judges(analysis, manifest)
    if analysis.queries:
        lead = [] if refusal else [f"By the answer keys: {by_keys}"]
        return [*_by_judges(analysis, manifest), " ".join([*lead, *accuracy.evidence(analysis)])]
    provisional = "" if analysis.complete else "Provisionally: "
    return [refusal or provisional + by_keys, *accuracy.evidence(analysis)]


def _by_judges(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    labels = wording.comparisons(analysis)
    measured = [name for name in labels if analysis.pairs[name]["all"].delta is not None]
    if not measured:
        return ["There is no result yet: no query has been scored on both sides of a comparison."]
    main = analysis.design.headline or measured[:1]
    if refusal := no_conclusion(analysis, manifest):
        return [refusal, *(_for_the_record(analysis, name) for name in main)]
    evidence = [_evidence(analysis, name) for name in main]
    if (strata := _strata(analysis, main)) and analysis.corrected:
        strata = f"By the judges alone: {strata[0].lower()}{strata[1:]}"
    return [_answer(analysis, main), *evidence, *filter(None, [strata])]


def no_conclusion(analysis: Analysis, manifest: Manifest | None) -> str:
    """Why the figures, whatever they are, cannot answer the question; empty if they can."""
    warned = {warning.id for warning in analysis.warnings}
    if small_models(analysis, manifest):
        return "This run shows the machinery. It is no evidence about larger models."
    if "unreliable" in warned and not _is_corrected(analysis):
        return (
            "No conclusion can be drawn: the judges agree too little for the scores to be trusted."
        )
    if "unverified" in warned:
        return (
            "No conclusion can be drawn until the conditions are verified to have been kept apart."
        )
    return ""


def _is_corrected(analysis: Analysis) -> bool:
    """Whether experts' ratings stand behind the whole headline."""
    main = analysis.design.headline or list(analysis.design.comparisons)[:1]
    return all(estimates.corrected(analysis, name) for name in main)


def _answer(analysis: Analysis, main: list[str]) -> str:
    """Of the treatment against each other condition, joined where the verdicts are the same."""
    against: dict[str, list[str]] = {}
    for name in main:
        other = wording.condition(analysis.design.comparisons[name][1])
        against.setdefault(outcome(analysis, name), []).append(other)
    claims = {
        "higher": "scored higher than {}",
        "lower": "did harm, scoring lower than {}",
        "not_shown": "was not shown to differ from {}",
        "equivalent": f"was equivalent to {{}}, within {estimates.margin(analysis)}",
        "unconfirmed": "was not confirmed to beat {}",
        "no_data": "has not been compared with {}",
    }
    clauses = [
        claims[verdict].format(
            (" and " if verdict in ("higher", "lower", "equivalent") else " or ").join(others)
        )
        for verdict, others in against.items()
    ]
    subject = analysis.design.comparisons[main[0]][0]
    is_corrected = [bool(estimates.corrected(analysis, name)) for name in main]
    whose = "corrected by experts" if all(is_corrected) else "in the judges' opinion"
    if any(is_corrected) and not all(is_corrected):
        whose += ", corrected in part by experts"
    whose = whose.capitalize() if analysis.complete else f"Provisionally, and {whose}"
    lead = f"{whose}, {wording.condition(subject)}"
    if len(analysis.design.subjects) > 1:
        lead += f", with {analysis.design.subjects[0]} answering,"
    sentence = f"{lead} {'; it '.join(clauses)}"
    if harmed := dict.fromkeys(stratum for _, stratum in _hidden_harm(analysis, main)):
        by_whom = "by the judges alone it " * bool(analysis.corrected)
        sentence += f", but {by_whom}did harm on {wording.listed(harmed)} queries"
    if analysis.design.measures_tool_access:
        sentence += ", in a design that measures tool access, not guidance"
    return f"{sentence}."


def _figures(analysis: Analysis, name: str, stratum: Stratum) -> str:
    effect = analysis.pairs[name][stratum]
    if analysis.design.look == 1:
        return estimates.stated(effect.delta, effect.ci, effect.p_adjusted)
    bounds = sequential_bounds(analysis.design, name, effect)
    return estimates.stated(effect.delta, bounds, None, kind="sequential interval")


def _difference(analysis: Analysis, name: str) -> str:
    x, y = analysis.design.comparisons[name]
    effect = analysis.pairs[name]["all"]
    if effect.delta is None:
        return f"No query has scores for {wording.condition(x)} against {wording.condition(y)}."
    if own := estimates.corrected(analysis, name):
        return (
            f"Against {wording.condition(y)}, the difference corrected by the experts' ratings of "
            f"{own.n_rated:,} of {wording.queries(own.n)} is {estimates.figures(analysis, name)}. "
            f"The judges alone give {estimates.uncorrected_figures(analysis, name)}."
        )
    return (
        f"Against {wording.condition(y)}, the mean difference was "
        f"{estimates.figures(analysis, name)}; "
        f"{wording.condition(x)} was ahead on {effect.wins:,} of {wording.queries(effect.n)} "
        f"and behind on {effect.losses:,}."
    )


def _for_the_record(analysis: Analysis, name: str) -> str:
    sentence = _difference(analysis, name)
    return f"For the record only: {sentence[0].lower()}{sentence[1:]}"


def _evidence(analysis: Analysis, name: str) -> str:
    effect, verdict = analysis.pairs[name]["all"], outcome(analysis, name)
    sentences = [_difference(analysis, name)]
    if estimates.corrected(analysis, name):
        is_open = verdict == "not_shown"
        return sentences[0] + " That does not show that there is no effect." * is_open
    excludes_zero = effect.ci is not None and not effect.ci[0] <= 0 <= effect.ci[1]
    level = analysis.design.thresholds.significance / analysis.design.tests_beside(name)
    is_too_few = smallest_p(effect.n) >= level
    if verdict == "unconfirmed":
        friedman = wording.p_is(analysis.friedman.p) if analysis.friedman else "undefined"
        sentences.append(
            f"The criterion also needs Friedman's test over all conditions, and that is not met "
            f"({friedman})."
        )
    elif estimates.is_equivalent(analysis, name):
        sentences.append(estimates.within_margin(analysis, name))
    elif analysis.sequential:
        sentences += ["That does not show that there is no effect."] * (verdict == "not_shown")
    elif verdict == "not_shown":
        sentences.append("That does not show that there is no effect.")
        if is_too_few:
            sentences.append("With so few queries no difference, however large, is significant.")
        elif excludes_zero:
            sentences.append(
                "The interval leaves out 0, but it is not adjusted, and the rank test decides."
            )
        elif (detectable := analysis.power[name].detectable["all"]) is not None:
            sentences.append(
                f"A true difference under {wording.number(detectable)} points could well be missed."
            )
    elif effect.ci and not excludes_zero:
        sentences.append("The rank test decides; the interval of the mean includes 0.")
    return " ".join(sentences)


def _hidden_harm(analysis: Analysis, main: list[str]) -> list[tuple[str, Stratum]]:
    """Harm in a stratum of a comparison whose total does not show it."""
    strata: tuple[Stratum, ...] = ("edge", "normal")
    # This criterion looks for harm with the unadjusted p, so it can fail alone.
    failed = status(analysis, "no_harm") == "fail"
    by_criterion = (analysis.design.roles.treatment_vs_control, "normal") if failed else None
    return [
        (name, stratum)
        for name in main
        if analysis.pairs[name]["all"].verdict != "lower"
        for stratum in strata
        if analysis.pairs[name][stratum].verdict == "lower" or (name, stratum) == by_criterion
    ]


def _strata(analysis: Analysis, main: list[str]) -> str:
    sentences = []
    for name, stratum in _hidden_harm(analysis, main):
        effect = analysis.pairs[name][stratum]
        other = wording.condition(analysis.design.comparisons[name][1])
        unadjusted = "" if effect.verdict == "lower" else f", unadjusted {wording.p_is(effect.p)}"
        sentences.append(
            f"On {stratum} queries it did harm against {other}: "
            f"{_figures(analysis, name, stratum)}{unadjusted}."
        )
    roles = analysis.design.roles
    claims = {"higher": "scored higher than", "not_shown": "was not shown to differ from"}
    if (pair := roles.treatment_vs_control) not in main:
        return " ".join(sentences)
    if pair and (claim := claims.get(analysis.pairs[pair]["edge"].verdict)):
        sentences.append(f"On edge queries it {claim} {wording.condition(roles.control)}.")
    if normal := _normal_queries(analysis):
        sentences.append(normal)
    return " ".join(sentences)


def _normal_queries(analysis: Analysis) -> str:
    control = wording.condition(analysis.design.roles.control)
    points = estimates.margin(analysis)
    no_harm = status(analysis, "no_harm")
    if no_harm == "inconclusive":
        return f"On normal queries a loss of {points} against {control} is not ruled out."
    if no_harm != "pass":
        return ""
    equivalence = status(analysis, "normal_equivalence")
    if equivalence == "pass":
        return f"On normal queries it was equivalent to {control}, within {points}."
    if equivalence == "fail":
        return (
            f"On normal queries it gained more than {points} over {control}, which is the only "
            "reason that equivalence fails."
        )
    pair = analysis.design.roles.treatment_vs_control
    if pair and analysis.pairs[pair]["normal"].verdict == "higher":
        return f"On normal queries it scored higher than {control}."
    return f"On normal queries a loss of {points} or more against {control} is ruled out."
