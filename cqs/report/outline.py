"""The order of the report. The page and the Markdown both follow it, so they say the same."""

from collections.abc import Mapping, Sequence

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.conditions.overlap import describe, overlap_with
from cqs.report import methods
from cqs.report.advice import next_steps
from cqs.report.blocks import Block, Bullets, Part, Plot, Scatter, Section
from cqs.report.findings import no_conclusion
from cqs.report.ladder import Rung
from cqs.report.notices import origins
from cqs.report.tables import accuracy, build_tables, experts, items, panel, repeats, subjects
from cqs.study.battery import NORMAL

MAX_OVERLAPS = 50
_DIFFICULTIES = {
    "tricky": "a good answer needs a caveat or a choice",
    "trap": "the obvious answer is wrong",
}


def parts(
    analysis: Analysis,
    records: RunRecords | None,
    plots: Mapping[str, Plot | Scatter],
    rungs: Sequence[Rung],
) -> list[Part]:
    """What this analysis lacks is passed over, and so is a section with nothing left."""
    tables, manifest = build_tables(analysis), records.manifest if records else None
    is_conclusive, is_judged = not no_conclusion(analysis, manifest), bool(analysis.queries)

    def show(*names: str) -> list[Block]:
        return [tables[name] for name in names if name in tables]

    def plot(*names: str) -> list[Block]:
        return [plots[name] for name in names if name in plots]

    def section(name: str, title: str, blocks: Sequence[Block], *folded: str) -> Section:
        return Section(name, title, blocks, [tables[own] for own in folded if own in tables])

    def judged(*blocks: Block) -> list[Block]:
        return [*blocks] * is_judged

    trust = [
        section("criteria", "Criteria", show("criteria")),
        section(
            "experts",
            "Do experts agree?",
            [*experts.sentences(analysis), *show("corrected")],
            *("expert_ratings_needed", "among_experts", "expert_agreement", "expert_effects"),
        ),
        section(
            "judges",
            "Do the judges agree?",
            judged(
                panel.verdict(analysis), *plot("agreement", "judge_bias"), *_concordance(analysis)
            ),
            *("agreement", "judges", "judge_effects", "preferences"),
        ),
        section(
            "robustness",
            "Other analyses",
            [*judged(_sensitivity(analysis), *_length(analysis)), *show("irregular")],
            *("sensitivity", "length", "no_answers", "no_verdicts"),
        ),
        section(
            "power", "What it could detect", judged(*_power(analysis)), "power", "pass_or_query"
        ),
        section("blinding", "Blinding", judged(*_guessing(analysis)), "blinding"),
    ]
    why = [
        section("ladder", "The ladder of controls", [*plot("ladder"), *_rungs(rungs)]),
        section(
            "dimensions",
            "By dimension",
            judged(*_rubric(records), *plot("dimensions")),
            "dimensions",
        ),
        section(
            "categories",
            "By kind of query",
            judged(_groups(analysis), *show("category_means")),
            *("category_effects", "difficulty_means", "difficulty_effects"),
        ),
        section("behaviour", "What the model did", show("behaviour", "fidelity")),
    ]
    change = [
        section("steps", "Next steps", [Bullets("", next_steps(analysis, manifest, rungs))]),
        section("items", "The pack's items", _items(analysis, records, plot("items")), "items"),
        section("overlap", "The pack's overlap with the study", _overlap(records)),
    ]
    evidence = [
        section(
            "accuracy",
            "Right answers",
            [
                *(*plot("accuracy"), *show("accuracy", "accuracy_pairs")),
                *([] if is_judged else show("sequential")),
                *accuracy.judges_against_keys(analysis),
            ],
            "accuracy_by_template",
        ),
        section(
            "effects",
            "Differences in score",
            judged(
                *plot("forest"),
                *show("sequential", "effects"),
                *_friedman(analysis),
                *plot("paired_scores"),
            ),
            *(
                "means",
                "equivalence",
                *["equivalence_all"] * is_judged,
                *([] if records else ["queries"]),
            ),
        ),
        section("repeats", "Repeats", [*repeats.sentences(analysis), *show("variance")]),
        section(
            "subjects",
            "Subjects",
            [
                *subjects.differences(analysis, is_conclusive),
                *show("subject_effects", "subject_accuracy"),
                *subjects.substitutions(analysis, is_conclusive),
            ],
            *("subject_differences", "substitutions", "own_vendor"),
        ),
        section("cost", "Cost", _spending(analysis), "usage", "cost_per_point"),
        section("methods", "Methods", _methods(analysis, records), "work", "undefined"),
    ]
    whole = {
        ("trust", "Trust", "How far to trust it"): trust,
        ("why", "Why", "Why"): why,
        ("next", "Next", "What to change"): change,
        ("evidence", "Evidence", "The evidence"): evidence,
    }
    kept = (Part(*names, [s for s in own if s.blocks or s.more]) for names, own in whole.items())
    return [part for part in kept if part.sections]


def _methods(analysis: Analysis, records: RunRecords | None) -> list[Block]:
    if records is None:
        return [*methods.methods(analysis, None), methods.limitations(analysis, None)]
    manifest = records.manifest
    return [
        *methods.methods(analysis, manifest),
        *origins(records),
        *methods.prompts(manifest),
        methods.limitations(analysis, manifest),
        *[methods.amendments(manifest)] * bool(manifest.amendments),
        methods.provenance(records),
    ]


def _groups(analysis: Analysis) -> str:
    text = (
        "The battery gives each query a category. Those of category normal are the normal queries. "
        "The groups are small, and their tests are not adjusted for their number: use them to find "
        "answers worth reading, and not to confirm an effect."
    )
    if levels := analysis.by_difficulty:
        meanings = (
            f"{name} ({_DIFFICULTIES[name]})" if name in _DIFFICULTIES else name for name in levels
        )
        text += f" Difficulty is a second label, apart from category: {wording.listed(meanings)}."
    if NORMAL in levels:
        text += f" The {wording.queries(levels[NORMAL].n)} of normal difficulty are another group."
    return text


def _items(analysis: Analysis, records: RunRecords | None, figure: list[Block]) -> list[Block]:
    if not (records and (found := analysis.attribution)):
        return []
    return [items.method(found), *figure, items.to_read(found, records.state)]


def _rungs(rungs: Sequence[Rung]) -> list[Block]:
    return [Bullets("What each rung shows", [rung.text for rung in rungs])] if rungs else []


def _friedman(analysis: Analysis) -> list[str]:
    if not (test := analysis.friedman):
        return []
    left_out = f" Left out, for lack of a score: {wording.listed(test.left_out, 50)}."
    return [
        f"Over all conditions, Friedman's chi-square is {wording.number(test.chi2)} on {test.df} "
        f"degrees of freedom ({wording.p_is(test.p)}, {wording.queries(test.n)}). Kendall's W, for "
        f"how alike the queries rank the conditions, is {wording.number(test.kendall_w)}."
        + left_out
        * bool(test.left_out)
    ]


def _rubric(records: RunRecords | None) -> list[Block]:
    if records is None:
        return []
    dimensions = records.manifest.study.rubric.dimensions
    return [
        Bullets(
            "",
            [f"{wording.dimension(records.table.design, d.id)}. {d.question}" for d in dimensions],
        )
    ]


def _concordance(analysis: Analysis) -> list[str]:
    lead = "Kendall's W, for how alike the judges rank the answers by composite, from 0 to 1, is"
    return [f"{lead} {wording.number(analysis.kendall_w)}."] * (analysis.kendall_w is not None)


def _sensitivity(analysis: Analysis) -> Block:
    variants = analysis.sensitivity.variants
    if not variants:
        return "No other analysis applies to these scores."
    if not analysis.sensitivity.conclusions_change:
        return "No conclusion changes under any other analysis that was tried."
    changes = [f"{variant.label}, {change}" for variant in variants for change in variant.changes]
    return Bullets("Conclusions that change under another analysis", changes)


def _length(analysis: Analysis) -> list[Block]:
    if not (length := analysis.length):
        return []
    sizes = (
        f"{wording.condition(c)} {wording.count(n)}" for c, n in length.mean_characters.items()
    )
    text = f"The answers' mean length in characters, once blinded: {wording.listed(sizes)}."
    if length.points_per_doubling is None:
        return [f"{text} The effect of length is undefined. {length.reason}"]
    test = f" (95% CI {wording.interval(length.ci)}; {wording.p_is(length.p)})" if length.ci else ""
    return [
        f"{text} With query and condition held equal, an answer twice as long scored "
        f"{wording.signed(length.points_per_doubling)} points{test}."
    ]


def _power(analysis: Analysis) -> list[Block]:
    """In words, for the comparisons that the criteria rest on."""
    labels, roles, sentences = wording.comparisons(analysis), analysis.design.roles, []
    first = next(iter(labels))
    power = analysis.power[first]
    if power.detectable["all"] is not None:
        sentences.append(
            f"For {labels[first]}, this run had 80% power to detect a true difference of "
            f"{wording.number(power.detectable['all'])} points."
        )
    if power.queries_worth_one_pass is not None:
        sentences.append(
            f"Another pass, at {wording.counted(power.judgments_per_pass, 'judgment')}, would "
            f"sharpen that estimate as much as {wording.number(power.queries_worth_one_pass)} "
            f"more queries, at {power.judgments_per_query:,} judgments each."
        )
    if (name := roles.treatment_vs_control) and analysis.power[name].equivalence_queries:
        power = analysis.power[name]
        sentences.append(
            f"Were there no true difference for {labels[name]}, the normal queries "
            f"({analysis.equivalence[name].n:,}) would give "
            f"{wording.share(power.equivalence_power)} power to show equivalence; 80% needs "
            f"{wording.count(power.equivalence_queries)}."
        )
    if sentences and analysis.design.look > 1:
        sentences.append("These figures are for a first look. The sequential test has less power.")
    return [" ".join(sentences)] if sentences else []


def _guessing(analysis: Analysis) -> list[Block]:
    if analysis.answers and analysis.queries and not analysis.guessing:
        return ["No judge has been asked to guess the conditions. cqs probe does that."]
    return [
        f"Asked to guess, {judge} named the condition of {wording.share(own.accuracy)} of "
        f"{wording.counted(own.n, 'blinded answer')} (95% CI {wording.share(own.ci[0])} to "
        f"{wording.share(own.ci[1])}). Chance is {wording.share(own.chance)}. What an answer "
        "knows can give it away too, and blinding leaves that."
        for judge, own in analysis.guessing.items()
    ]


def _overlap(records: RunRecords | None) -> list[Block]:
    run = records.state.run if records else None
    if not (records and run and run.guidance_file.exists() and (items := run.guidance())):
        return []
    if not (methods.uses_pack(records.manifest) or records.state.context_ids & items.keys()):
        return []
    found = overlap_with(items, records.manifest.queries, records.manifest.study.rubric)
    lead = (
        "A name, a phrase or a pair of numbers from the queries or the rubric stands in "
        f"{len({o.item for o in found}):,} of the pack's {wording.counted(len(items), 'item')}. "
        "An item that answers a query in other words is not found this way."
    )
    lines = describe(found)[:MAX_OVERLAPS]
    return [lead, *([Bullets("Wording that the pack shares", lines)] if lines else [])]


def _spending(analysis: Analysis) -> list[Block]:
    if not (costs := analysis.costs):
        return []
    judges = (f"{name} {wording.dollars(usd)}" for name, usd in costs.judging_usd.items())
    lost = " Part of the ledger was lost, so this is the least that the run can have cost."
    unconfirmed = (
        f" Calls with no reply may have cost up to {wording.dollars(costs.unconfirmed_usd)} more."
    )
    return [
        f"Total cost: {wording.dollars(costs.total_usd)}. Answers: "
        f"{wording.dollars(costs.generation_usd)}. Judges: {wording.listed(judges) or 'none'}. "
        f"Of that, failed attempts: {wording.dollars(costs.failed_attempts_usd)}."
        f"{unconfirmed * bool(costs.unconfirmed_usd)}{lost * costs.is_lower_bound} "
        f"{costs.reason}".strip(),
        *(
            f"The total includes the attribution's {wording.dollars(own.cost_usd)}."
            for own in filter(None, [analysis.attribution])
        ),
    ]
