"""The methods, provenance, amendments and limitations, written to be pasted into a paper."""

from collections import Counter

from cqs import shipped
from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.report.blocks import Bullets
from cqs.report.notices import NO_PERSON_HAS_CHECKED, notices
from cqs.report.tables import experts
from cqs.runs.manifest import Manifest
from cqs.runs.tasks import SHARED_EVERY
from cqs.study.keys import redact_change
from cqs.study.tool_server import server_of
from cqs.types import caller_of


def methods(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    if manifest is None:
        return [f"{_scores_file(analysis)} {_statistics(analysis)}", *_experts(analysis)]
    if not analysis.design.judges:
        tests = (_marking(analysis), *_by_design(analysis), _freezing(manifest))
        return [_generation(analysis, manifest), " ".join(tests), *_experts(analysis)]
    return [
        f"{_generation(analysis, manifest)} {_judging(analysis, manifest)}",
        " ".join(filter(None, (_statistics(analysis), _marking(analysis), _freezing(manifest)))),
        *_experts(analysis),
    ]


def _experts(analysis: Analysis) -> list[str]:
    correction = (
        " The headline is the two-phase regression estimate (Cochran, Sampling Techniques) of "
        "their mean difference on all queries, from the panel's on all and theirs on the sample."
    )
    if analysis.design.comparisons.keys() - (analysis.corrected or {}).keys():
        correction += " A comparison with under 3 rated queries stays the panel's."
    return [experts.sample(analysis) + correction * bool(analysis.corrected)] * bool(
        analysis.calibration
    )


def _marking(analysis: Analysis) -> str:
    test, intervals = "McNemar's exact test", "Bonett and Price's 95%"
    if analysis.design.repeats > 1:
        test, intervals = "the signed-rank test on each query's share", "95% paired t"
    return bool(analysis.accuracy) * (
        "Each keyed query closed with the same instruction in every condition, and code marked "
        "the answer's last line against a computed key, allowing rounding to three significant "
        f"digits or more. Shares right were compared by {test} with Bonferroni's "
        f"adjustment, and their differences carry {intervals} intervals."
    )


def _by_design(analysis: Analysis) -> list[str]:
    design, sentences = analysis.design, []
    if design.repeats > 1:
        sentences.append(f"A query's result is the mean over its {design.repeats} repeats.")
    if len(design.subjects) > 1:
        sentences.append(
            f"The main effects are those of the subject {design.subjects[0]}. Subjects' effects "
            "were compared query by query."
        )
    if design.look > 1:
        sentences.append(
            f"The study grew after it had been analyzed, and this is look {design.look}. So "
            "verdicts follow, in place of those tests, an asymptotic confidence sequence "
            "(Waudby-Smith and others, 2024) at the adjusted level."
        )
    return sentences


def _battery(analysis: Analysis) -> str:
    strata = Counter(query.stratum for query in analysis.queries)
    sizes = f"{strata['normal']:,} normal, {strata['edge']:,} edge"
    return f"{wording.queries(analysis.n_queries)} ({sizes})"


def _scores_file(analysis: Analysis) -> str:
    design = analysis.design
    return (
        f"The scores came from a file, in which {wording.counted(len(design.judges), 'judge')} "
        "rated "
        f"{_battery(analysis)} under the conditions "
        f"{wording.listed(map(wording.condition, design.conditions))}, in "
        f"{wording.counted(design.passes, 'pass', 'passes')}, on "
        f"{wording.counted(len(design.dimensions), 'dimension')} from "
        f"{wording.scale(design.scale)}." + " The judges took turns." * design.rotates
    )


def _served(analysis: Analysis, caller: str, asked: str) -> str:
    models = analysis.counts.models.get(caller)
    return " and ".join(models.served) if models and models.served else asked


def _generation(analysis: Analysis, manifest: Manifest) -> str:
    study = manifest.study
    had = (f"{wording.condition(name)} had {study.describe(name)}" for name in study.conditions)
    specs = {name: study.all_subjects()[name] for name in manifest.subjects}
    models = {name: _served(analysis, caller_of(name), own.model) for name, own in specs.items()}
    who = f"The model {models[manifest.subjects[0]]} was"
    if len(models) > 1:
        who = (
            f"The models {wording.listed(f'{m} ({name})' for name, m in models.items())} were each"
        )
    if (made := analysis.counts.responses) and made.left:
        who = f"Only {made.present:,} of {made.planned:,} answers exist so far. {who} to be"
    times = "once" if study.repeats == 1 else f"{study.repeats} times"
    sentences = [
        f"{who} given a battery of "
        f"{wording.queries(len(manifest.queries))}, each {times} under each of "
        f"{len(study.conditions)} conditions, in a single turn: "
        f"{'; '.join(had)}."
    ]
    if manifest.imported_from:
        sentences.append("The records were imported, and were not made by cqs.")
    else:
        limits = {
            name: f"{wording.counted(own.max_tool_rounds, 'tool round')} and "
            f"{own.max_tokens:,} output tokens"
            for name, own in specs.items()
        }
        allowed = limits[manifest.subjects[0]]
        if len(set(limits.values())) > 1:
            allowed = ", or ".join(f"{own} for {name}" for name, own in limits.items())
        sentences.append(
            f"Data came from {server_of(study).description}. An answer was allowed {allowed}; "
            "one that was cut off was tried once more with twice the tokens."
        )
        if limit := manifest.result_limit:
            sentences.append(
                f"A tool result of over {limit:,} characters was replaced by an error."
            )
    if any(c.id == "no_contamination" and c.status == "pass" for c in analysis.criteria):
        sentences.append(
            "A scan of the stored records found no guidance in any condition meant to lack it."
        )
        if manifest.imported_from:
            sentences.append("What the model saw of each tool result was inferred, not recorded.")
    return " ".join(sentences)


def _judging(analysis: Analysis, manifest: Manifest) -> str:
    study, design, done = manifest.study, analysis.design, analysis.counts.judgments
    models = (_served(analysis, name, judge.model) for name, judge in study.judges.items())
    dimensions = (wording.dimension(design, name) for name in design.dimensions)
    verb = "took turns to score" if design.rotates else "scored"
    if done.left:
        verb = "was to take turns to score" if design.rotates else "was to score"
    sentences = [
        f"A panel of {wording.counted(len(study.judges), 'model')} ({wording.listed(models)}) "
        f"{verb} "
        f"each pair of answers in {wording.counted(design.passes, 'pass', 'passes')}, from "
        f"{wording.scale(design.scale)} on each of {wording.listed(dimensions, 20)}.",
        f"Of {done.planned:,} planned judgments, {done.present:,} were obtained, covering "
        f"{_battery(analysis)}.",
    ]
    if done.left:
        each = (
            f"{j} {own.present:,} of {own.planned:,}" for j, own in analysis.counts.by_judge.items()
        )
        sentences.append(f"The judging is unfinished: {wording.listed(each)}.")
    if design.rotates:
        sentences.append(
            f"About one pair in {SHARED_EVERY} went to every judge, and each of the rest to one. "
            "The judges are compared with each other only on the shared pairs."
        )
    if design.repeats > 1:
        sentences.append("Each repeat was judged against the same repeat of the other condition.")
    singly = [name for name, judge in study.judges.items() if judge.scores_singly]
    if not manifest.imported_from:
        sentences.append(
            "Judges saw no condition's name and no tool call, and words that give a condition "
            "away were removed."
        )
        if len(singly) < len(study.judges):
            alternated = " and then alternated between passes" * (design.passes > 1)
            sentences.append(f"The order of the two answers was drawn from a seed{alternated}.")
    sentences += [warning.text for warning in analysis.warnings if warning.id == "no_result"]
    if study.fact_sheets:
        sentences.append(
            "Judges also saw a fact sheet for the query, the same for every condition."
        )
    if singly:
        sentences.append(f"The judging by {wording.listed(singly)} was of each answer alone.")
    return " ".join(sentences)


def _statistics(analysis: Analysis) -> str:
    design = analysis.design
    tests = len(design.comparisons) - len(design.exploratory)
    sentences = [
        f"The composite is the sum of the dimensions ({wording.scale(design.composite_scale)}). "
        "The query is the unit of analysis: scores were averaged over passes, positions and "
        "judges before any test. Each pair of conditions was compared on its own judgments with "
        "the two-sided Wilcoxon signed-rank test (Pratt's treatment of zeros; exact up to 200 "
        f"queries), at a level of {wording.brief(design.thresholds.significance)}"
        + f", Bonferroni-adjusted for {tests} comparisons" * (tests > 1)
        + ". Mean differences carry 95% paired t intervals."
    ]
    if analysis.friedman:
        sentences.append("All conditions together were compared with Friedman's test.")
    if any(test.p_tost is not None for test in analysis.equivalence.values()):
        sentences.append(
            "Equivalence on normal queries was tested by two one-sided t tests with a margin of "
            f"{wording.brief(design.thresholds.margin)}."
        )
    if analysis.equivalence_all:
        sentences.append(
            "On all queries, two conditions are called equivalent if "
            + (
                "the sequential interval lies"
                if design.look > 1
                else "two one-sided t tests put them"
            )
            + f" within {wording.points(design.thresholds.margin)}."
        )
    if len(design.judges) > 1:
        sentences.append("Agreement between judges is ordinal Krippendorff's alpha.")
    return " ".join(sentences + _by_design(analysis))


def _freezing(manifest: Manifest) -> str:
    plan, frozen = manifest.preregistration, "The contrasts, criteria, margin and strata"
    if manifest.imported_from or not plan.frozen_at:
        return f"{frozen} are not recorded as frozen before judging."
    return f"{frozen} were frozen before {plan.frozen_before}, on {plan.frozen_at[:10]}."


def uses_pack(manifest: Manifest) -> bool:
    """A study of another server may name a pack only because it extends one that does."""
    study = manifest.study
    is_inherited = study.server.is_users_own and (study.pack or "").startswith(shipped.PREFIX)
    return bool(study.pack) and (
        not is_inherited or any(c.reads_pack for c in study.conditions.values())
    )


def prompts(manifest: Manifest) -> list[Bullets]:
    study = manifest.study
    items = [f"Every condition: {study.base_prompt}"]
    for name, own in study.conditions.items():
        label = wording.opening(name)
        items += [f"{label}, in place of that: {own.base_prompt}"] * bool(own.base_prompt)
        items += [f"{label}, in addition: {own.prompt}"] * bool(own.prompt)
    closings = filter(None, map(study.closing_instruction, manifest.queries))
    items += [f"After each keyed query: {text}" for text in dict.fromkeys(closings)]
    return [] if manifest.imported_from else [Bullets("Prompts", items)]


def provenance(records: RunRecords) -> Bullets:
    manifest = records.manifest
    git = manifest.git
    state = {True: ", with uncommitted changes", False: ", clean", None: ""}[git.dirty]
    defaults = ", ".join(f"{name} {value}" for name, value in manifest.server_defaults.items())
    hashes = manifest.hashes.model_dump(exclude_none=True)
    items = [
        f"Study {manifest.study.name}, seed {manifest.study.seed}, begun {manifest.created_at}.",
        f"cqs {manifest.cqs_version}; git commit {git.commit or 'not recorded'}{state}.",
        f"Server defaults: {defaults or 'not recorded'}.",
    ]
    if manifest.study.judges and not manifest.imported_from:
        release = (
            f", and their latest release {manifest.release_told}" * manifest.study.tells_release
        )
        items.append(f"The judges' date was {manifest.judge_date}{release}.")
    commits = sum(
        (tally.commits for tally in records.state.tallies.values()), Counter[str | None]()
    )
    if any(commits):
        each = sorted(f"{commit or 'not recorded'} ({n:,})" for commit, n in commits.items())
        items.append(f"Records by the commit that made them: {wording.listed(each)}.")
    items += [f"SHA-256 of the {name}: {digest}" for name, digest in hashes.items()]
    return Bullets("Provenance", items)


def amendments(manifest: Manifest) -> Bullets:
    items = [
        f"{a.at[:10]}, {'after' if a.after_freeze else 'before'} the criteria were frozen: "
        f"{redact_change(a.change)}"
        for a in manifest.amendments
    ]
    return Bullets("Amendments", items)


def limitations(analysis: Analysis, manifest: Manifest | None) -> Bullets:
    if manifest is None:
        items = [
            "Only the scores were seen. How the answers were made, and whether the judges were "
            "blind and the conditions kept apart, was not checked.",
            "Unless the queries are a random sample, the intervals describe queries like these, "
            "and not a population of users' questions.",
        ]
    else:
        items = _limitations_of_a_run(analysis, manifest)
    if len(analysis.design.judges) == 1:
        items.append("With one judge, neither agreement nor vendor bias can be measured.")
    if analysis.design.judges:
        items.append(
            "The composite adds ordinal scores with equal weights. Results by category, difficulty "
            "and judge are exploratory, and not adjusted for their number."
        )
    if analysis.accuracy:
        items.append("A key marks only the last line, and says nothing of the advice around it.")
    # Whoever pastes these leaves the top of the report behind.
    return Bullets("Limitations", [notice.text for notice in notices(analysis, manifest)] + items)


def _limitations_of_a_run(analysis: Analysis, manifest: Manifest) -> list[str]:
    study = manifest.study
    items = [
        "Unless the battery is a random sample of users' questions, the intervals describe queries "
        "like these, and the overall effect depends on their mix of normal and edge cases.",
    ]
    if study.repeats == 1:
        items.append(
            "Each answer was generated once, so the model's own variation cannot be told apart "
            "from that between queries." + " Passes repeat only the judging." * bool(study.judges)
        )
    count = len(manifest.subjects)
    models = "One model" if count == 1 else f"{count} models"
    has_own = any(own.pack for own in study.conditions.values())
    packs = ", with the packs that the study names" if has_own else ", with one body of guidance"
    packs *= has_own or any(map(study.is_guided, study.conditions))
    items.append(f"{models} answered{packs}. The result may not carry over to others.")
    if analysis.design.rotates:
        items.append(
            "Most pairs had one judge, so agreement and vendor bias rest on the shared pairs alone."
        )
    if analysis.equivalence_all:
        items.append("Tests of equivalence are not adjusted for the number of comparisons.")
    items += bool(study.judges) * [
        f"The panel was checked on only {wording.counted(analysis.calibration.answers, 'answer')}."
        if analysis.calibration
        else NO_PERSON_HAS_CHECKED,
        "The judges read the answers whole, with any words that give a condition away."
        if manifest.imported_from
        else "Blinding removes explicit cues. An answer's style or length may still hint at its "
        "condition.",
    ]
    if own := [name for name, judge in analysis.judges.items() if judge.is_subjects_vendor]:
        items.append(
            f"{'The' if count == 1 else 'An'} answering model's vendor also judged "
            f"({wording.listed(own)})."
        )
    is_shipped = {
        "pack": uses_pack(manifest) and (study.pack or "").startswith(shipped.PREFIX),
        "battery": study.battery.startswith(shipped.PREFIX),
    }
    if written := [name for name, own in is_shipped.items() if own]:
        items.append(
            f"The study used the {' and '.join(written)} that cqs ships. Its pack, battery and "
            "rubric are model-written, by the same authors, and not yet reviewed by an expert."
        )
    roles = analysis.design.roles
    if "pack" in written and roles.rag and not study.conditions[roles.rag].reads_pack:
        pair = f"{wording.opening(roles.treatment)} and {wording.condition(roles.rag)}"
        items.append(
            "Most of the pack's items add advice or facts beyond the sections that they cite, "
            f"which retrieval cannot find. {pair if study.is_ladder else 'The conditions'} differ "
            "in content as well as in delivery."
        )
    return items
