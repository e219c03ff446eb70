"""The order of the report. The page and the Markdown both follow it, so they say the same."""

from collections.abc import Mapping, Sequence

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.conditions.overlap import describe, overlap_with
from cqs.report import methods
from cqs.report.blocks import Block, Bullets, Picture, Section, Table
from cqs.report.findings import no_conclusion
from cqs.report.ladder import Rung
from cqs.report.notices import origins
from cqs.report.tables import accuracy, experts, items, repeats, subjects
from cqs.report.tables.columns import reasons

MAX_OVERLAPS = 50


def sections(
    analysis: Analysis,
    records: RunRecords | None,
    tables: Mapping[str, Table],
    pictures: Mapping[str, Picture],
    rungs: Sequence[Rung],
) -> list[Section]:
    """Tables and pictures that this analysis lacks are passed over, and so are empty sections."""

    def table(*names: str) -> list[Block]:
        return [tables[name] for name in names if name in tables]

    def picture(*names: str) -> list[Block]:
        return [pictures[name] for name in names if name in pictures]

    manifest = records.manifest if records else None
    is_conclusive = not no_conclusion(analysis, manifest)
    contents: dict[str, list[Block]] = {
        "Ladder": [*picture("ladder"), *_rungs(rungs)],
        "Accuracy": [
            *picture("accuracy"),
            *table("accuracy", "accuracy_pairs"),
            *([] if analysis.design.judges else table("sequential")),
            *accuracy.judges_against_keys(analysis),
            *table("accuracy_by_template"),
        ],
        "Effects": [
            *picture("forest"),
            *table("sequential", "effects"),
            _friedman(analysis),
            *picture("paired_scores"),
            *table("means", "equivalence", "equivalence_all"),
        ],
        "Repeats": [*repeats.sentences(analysis), *table("variance")],
        "Subjects": [
            *subjects.differences(analysis, is_conclusive),
            *table("subject_effects", "subject_accuracy", "subject_differences"),
            *subjects.substitutions(analysis, is_conclusive),
            *table("substitutions", "own_vendor"),
        ],
        "Criteria": table("criteria"),
        "Dimensions": [*_rubric(records), *picture("dimensions"), *table("dimensions")],
        "Categories": [
            "These groups are small, and their tests are not adjusted for their number. Use them "
            "to find answers worth reading, and not to confirm an effect.",
            *table("category_means", "category_effects", "difficulty_means", "difficulty_effects"),
            *([] if records else table("queries")),
        ],
        "Judges": [
            *picture("agreement"),
            *table("agreement"),
            _concordance(analysis),
            *picture("judge_bias"),
            *table("judges", "judge_effects", "preferences"),
        ],
        "Experts": [
            *experts.sentences(analysis),
            *table("corrected", "expert_ratings_needed", "among_experts"),
            *table("expert_agreement", "expert_effects"),
        ],
        "Items": [*_items(analysis, records, picture("items")), *table("items")],
        "Robustness": [
            _sensitivity(analysis),
            *table("sensitivity", "irregular", "no_answers", "no_verdicts"),
            *_length(analysis),
            *table("length"),
        ],
        "Power": [*_power(analysis), *table("power", "pass_or_query")],
        "Checks": [
            *table("fidelity", "behaviour", "blinding"),
            *_guessing(analysis),
            *_overlap(records),
        ],
        "Cost": [*_spending(analysis), *table("usage", "cost_per_point")],
        "Methods": [
            *methods.methods(analysis, manifest),
            *(origins(records) if records else []),
            *(methods.prompts(manifest) if manifest else []),
            methods.limitations(analysis, manifest),
            *(
                [methods.amendments(records.manifest), methods.provenance(records)]
                if records
                else []
            ),
            *table("work", "undefined"),
        ],
    }
    if not analysis.queries:  # nothing has been judged
        contents |= {title: [] for title in ("Effects", "Dimensions", "Categories", "Power")}
        contents["Judges"] = []
        contents["Robustness"] = table("irregular", "no_answers", "no_verdicts")
    return [Section(title.lower(), title, blocks) for title, blocks in contents.items() if blocks]


def _items(analysis: Analysis, records: RunRecords | None, figure: list[Block]) -> list[Block]:
    if not (records and (found := analysis.attribution)):
        return []
    return [items.method(found), *figure, items.to_read(found, records.state)]


def _rungs(rungs: Sequence[Rung]) -> list[Block]:
    return [Bullets("What each rung shows", [rung.text for rung in rungs])] if rungs else []


def _friedman(analysis: Analysis) -> str:
    if not (test := analysis.friedman):
        return f"Friedman's test is undefined. {reasons(analysis, 'friedman')}"
    left_out = f" Left out, for lack of a score: {wording.listed(test.left_out, 50)}."
    return (
        f"Over all conditions, Friedman's chi-square is {wording.number(test.chi2)} on {test.df} "
        f"degrees of freedom ({wording.p_is(test.p)}, {wording.queries(test.n)}). Kendall's W, for "
        f"how alike the queries rank the conditions, is {wording.number(test.kendall_w)}."
        + left_out
        * bool(test.left_out)
    )


def _rubric(records: RunRecords | None) -> list[Block]:
    if records is None:
        return []
    dimensions = records.manifest.study.rubric.dimensions
    return [Bullets("The rubric", [f"{d.id}, {d.name}. {d.question}" for d in dimensions])]


def _concordance(analysis: Analysis) -> str:
    lead = "Kendall's W, for how alike the judges rank the answers by composite, is"
    if analysis.kendall_w is None:
        return f"{lead} undefined. {reasons(analysis, 'kendall_w')}"
    return f"{lead} {wording.number(analysis.kendall_w)}."


def _sensitivity(analysis: Analysis) -> Block:
    variants = analysis.sensitivity.variants
    if not variants:
        return "No other analysis applies to these scores."
    if not analysis.sensitivity.conclusions_change:
        return "No conclusion changes under any other analysis in the table below."
    changes = [f"{variant.label}: {change}" for variant in variants for change in variant.changes]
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
            f"more queries, at {power.judgments_per_query:,} each."
        )
    if (name := roles.treatment_vs_control) and analysis.power[name].equivalence_queries:
        power = analysis.power[name]
        sentences.append(
            f"For {labels[name]}, the normal queries ({analysis.equivalence[name].n:,}) gave "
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
        f"Of the pack's {wording.counted(len(items), 'item')}, {len({o.item for o in found}):,} "
        "share a name, a phrase or a pair of numbers with the queries or the rubric. An item "
        "that answers a query in other words is not found this way."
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
