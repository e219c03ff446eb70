"""What a reader must know before trusting the figures, the gravest first."""

from collections.abc import Iterator, Mapping

from cqs.analysis import wording
from cqs.analysis.parts import Answers, Caveat
from cqs.analysis.results import Analysis

# Between two conditions' shares of answers. One answer in the battery's 39 is chance.
NOTABLE_GAP = 0.05


def caveats(analysis: Analysis) -> Iterator[Caveat]:
    design, limits = analysis.design, analysis.design.thresholds
    criteria = {criterion.id: criterion for criterion in analysis.criteria}
    if design.measures_tool_access:
        yield Caveat(
            id="tool_access",
            text="The conditions differ in their data tools, so this result measures tool "
            "access, not the worth of guidance.",
        )
    yield from _low_agreement(analysis)
    if not analysis.complete:
        work, what = analysis.counts.judgments, "judgments"
        if not design.judges and analysis.counts.responses:
            work, what = analysis.counts.responses, "answers"
        yield Caveat(
            id="provisional",
            text=f"These results are provisional: {work.present:,} of "
            f"{work.planned:,} planned {what} are there.",
        )
    if design.source == "run" and (check := criteria["no_contamination"]).status != "pass":
        text = f"It is not proven that the conditions were kept apart. {check.detail}"
        yield Caveat(id="unverified", text=text)
    if (share := criteria["tool_use"].value) is not None and share < limits.tool_use_broken:
        yield Caveat(
            id="agent_loop",
            text=f"Only {share:.0%} of {wording.condition(design.roles.treatment)} answers called "
            f"a tool. Under {limits.tool_use_broken:.0%} the agent loop counts as broken.",
        )
    if design.packs_tried > 1:
        yield Caveat(
            id="packs_tried",
            text=f"The chain of --reuse has tried {design.packs_tried} packs on these queries. "
            "Keeping the best of several inflates its effect by luck alone, so only fresh queries "
            "can confirm the last.",
        )
    yield from _experts_contradict(analysis)
    yield from _experts_disagree(analysis)
    yield from _no_result(analysis)
    if late := [" vs ".join(design.comparisons[name]) for name in design.exploratory]:
        text = f"Added after the design was frozen, and so exploratory: {wording.listed(late)}."
        yield Caveat(id="exploratory", text=f"{text} The headline and its adjustment ignore them.")
    if unproven := analysis.counts.unproven_judgments:
        text = (
            f"For {wording.counted(unproven, 'judgment')} the run does not hold the text that the "
            "judge read. An earlier release made them, whose blinding could reword a sentence."
        )
        is_mixed = unproven < analysis.counts.judgments.present
        text += " The sensitivity table has the effect without them." * is_mixed
        yield Caveat(id="unproven", text=text)
    if lacking := [
        f"{own.without_guidance:,} of {own.n:,} under {wording.condition(name)}"
        for name, own in (analysis.answers or {}).items()
        if own.without_guidance
    ]:
        text = f"Answers that were meant to get guidance and got none: {wording.listed(lacking)}."
        yield Caveat(id="no_guidance", text=f"{text} They count like the rest.")
    yield from _unequal_conditions(analysis.answers or {})
    for caller, models in analysis.counts.models.items():
        if models.changed:
            both = "The results pool them; the sensitivity table has the effect with each alone."
            text = f"The model served for {caller} changed during the run: "
            yield Caveat(id="model_changed", text=f"{text}{', '.join(models.served)}. {both}")
    if (check := criteria["vendor_bias"]).status == "fail":
        text = "A judge's effect is far from the others', so the scoring is contaminated."
        yield Caveat(id="vendor_bias", text=f"{text} {check.detail}")
    yield from _own_vendor(analysis)
    if (check := criteria["position_bias"]).status == "fail":
        text = f"A judge's scores depend on which answer it reads first. {check.detail}"
        yield Caveat(id="position_bias", text=text)
    if changed := [v for v in analysis.sensitivity.variants if v.changes]:
        others = sum(len(variant.changes) for variant in changed) - 1
        text = f"A conclusion depends on the analysis. {changed[0].label}, {changed[0].changes[0]}"
        more = f" Other analyses show {wording.counted(others, 'more change')}." * bool(others)
        yield Caveat(id="sensitive", text=text + more)


def _low_agreement(analysis: Analysis) -> Iterator[Caveat]:
    design, limit = analysis.design, analysis.design.thresholds.agreement_unreliable
    low = {d: a for d, a in analysis.agreement.items() if a.alpha is not None and a.alpha < limit}
    if poor := [name for name, own in low.items() if not own.hardly_varies]:
        yield Caveat(
            id="unreliable",
            text=f"The judges' agreement is under {limit:g} on {wording.dimensions(design, poor)}. "
            "The rubric is unreliable: draw no conclusion from their scores.",
        )
    if flat := {name: own.raw or 0 for name, own in low.items() if own.hardly_varies}:
        yield Caveat(
            id="hardly_vary",
            text=f"The scores hardly vary on {wording.dimensions(design, flat)}: the judges give "
            f"the same one at least {int(100 * min(flat.values()))}% of the time. So the rubric "
            "tells the answers apart little there, and agreement beyond chance cannot be shown.",
        )


def _own_vendor(analysis: Analysis) -> Iterator[Caveat]:
    found = analysis.subjects.own_vendor if analysis.subjects else {}
    if leanings := [
        f"Beside the other judges, {judge} scored its own vendor's answers "
        f"{wording.number(abs(e.delta or 0))} points {e.verdict} than the rest (adjusted "
        f"{wording.p_is(e.p_adjusted)})."
        for judge, e in found.items()
        if e.verdict in ("higher", "lower")
    ]:
        text = f"{' '.join(leanings)} That can tilt a comparison between subjects."
        yield Caveat(id="own_vendor", text=text)


def _no_result(analysis: Analysis) -> Iterator[Caveat]:
    counts, sentences = analysis.counts, []
    for field, what in (
        ("no_answer", "got no answer"),
        ("cut_off", "got an answer that stayed cut off"),
        ("redrawn", "got an answer only when it was drawn again"),
    ):
        if by_condition := {
            c: ids for c, own in counts.irregular.items() if (ids := getattr(own, field))
        }:
            each = (
                f"{len(ids):,} under {wording.condition(name)} ({wording.listed(ids)})"
                for name, ids in by_condition.items()
            )
            sentences.append(f"Queries that {what}: {'; '.join(each)}.")
    if refused := [v for v in counts.no_verdicts if v.kind != "no_answer"]:
        count = wording.counted(sum(len(v.passes) for v in refused), "judgment")
        queries = wording.listed(dict.fromkeys(v.query_id for v in refused))
        sentences.append(f"A judge gave no verdict in {count} ({queries}).")
    variants = [v for v in analysis.sensitivity.variants if v.id.startswith("lowest_score")]
    if changes := list(dict.fromkeys(change for v in variants for change in v.changes)):
        sentences.append(f"If these get the lowest score, a conclusion changes: {changes[0]}")
    elif variants:
        sentences.append("Every conclusion holds if these get the lowest score.")
    if counts.no_answers and (pairs := analysis.accuracy_pairs):
        holds = all(pair.verdict == pair.verdict_if_refusals_miss for pair in pairs.values())
        outcome = "Every verdict on accuracy holds" if holds else "A verdict on accuracy changes"
        sentences.append(f"{outcome} if no answer counts as a miss.")
    if sentences:
        yield Caveat(id="no_result", text=" ".join(sentences))


def _experts_contradict(analysis: Analysis) -> Iterator[Caveat]:
    if analysis.calibration and (why := analysis.calibration.why_uncorrected):
        yield Caveat(id="uncorrected", text=why)
    if sentences := [
        f"For {label}, the judges give {wording.signed(analysis.pairs[name]['all'].delta)} "
        f"points, and corrected by the experts it is {wording.signed(own.delta)}."
        for name, label in wording.comparisons(analysis).items()
        if (own := (analysis.corrected or {}).get(name)) and own.contradicts_panel
    ]:
        yield Caveat(id="experts_contradict", text=" ".join(sentences))


def _experts_disagree(analysis: Analysis) -> Iterator[Caveat]:
    limit = analysis.design.thresholds.agreement
    found = analysis.calibration.agreement if analysis.calibration else {}
    if poor := [name for name, own in found.items() if own.alpha is not None and own.alpha < limit]:
        yield Caveat(
            id="experts_disagree",
            text=f"The experts' agreement with the panel is under {limit:g} on "
            f"{wording.dimensions(analysis.design, poor)}, so they do not confirm its "
            "scores there.",
        )


def _unequal_conditions(answers: Mapping[str, Answers]) -> Iterator[Caveat]:
    if shares := _if_unequal({name: own.got_data for name, own in answers.items()}):
        text = f"The conditions differ in how often they got data: {shares}."
        yield Caveat(id="unequal_data", text=f"{text} Part of an effect may come from that.")
    limits = {
        "token": {name: own.hit_token_limit for name, own in answers.items()},
        "round": {name: own.hit_round_limit for name, own in answers.items()},
    }
    for limit, hits in limits.items():
        if shares := _if_unequal(hits):
            text = f"The conditions differ in how often they hit the {limit} limit: {shares}."
            yield Caveat(id="unequal_limits", text=f"{text} Part of an effect may come from that.")


def _if_unequal(shares: Mapping[str, float | None]) -> str:
    known = {name: share for name, share in shares.items() if share is not None}
    if not known or max(known.values()) - min(known.values()) < NOTABLE_GAP:
        return ""
    return ", ".join(f"{share:.0%} for {wording.condition(name)}" for name, share in known.items())
