"""A whole run folder made from a seed, with no model: every answer and score is simulated.

run = build_run(tmp_path / "run", effects={"rag": 0.5, "pragmatics": 2})
"""

import itertools
import json
import random
from datetime import date
from importlib.metadata import version
from pathlib import Path

from cqs.blinding.shown import store_shown
from cqs.files.hashing import hash_json
from cqs.files.writing import write_atomically, write_json
from cqs.runs.fingerprints import Fingerprints
from cqs.runs.folder import RunFolder
from cqs.runs.manifest import Git, Hashes, Manifest, Models, Preregistration
from cqs.runs.records import Chunk, Failure, Judgment, Response, ToolCall, Verification
from cqs.runs.state import RunState
from cqs.runs.tasks import AnswerTask, JudgeTask, order_shown
from cqs.runs.turns import ToolSpec, Usage
from cqs.runs.verified import responses_sha256
from cqs.study.battery import stratum_of
from cqs.study.loader import EDITION, load_queries, load_study
from cqs.types import JudgmentId

STARTED = "2026-03-02T09:00:00+00:00"
GUIDANCE = {
    "ACS-MOE-001": "Give each estimate with its margin of error, because a sample stands behind "
    "it and a reader cannot otherwise tell a real difference from chance.",
    "ACS-PER-001": "Name all five years of a period estimate, since it describes the whole span "
    "and neither its last year nor its middle one.",
}
PASSAGES = (
    "The survey samples addresses every month, and pools sixty months for the smallest areas.",
    "Published margins are at the 90 percent level; dividing by 1.645 gives the standard error.",
    "Dollar amounts in a multiyear product are stated in the prices of its final year.",
    "Two periods that share a year share part of their sample, so their difference misleads.",
    "One-year estimates are published only for areas with at least 65,000 residents.",
)
CAVEATS = (
    "This is a **period estimate**: it describes 2020-2024 as a whole, not any single year.",
    "The margin of error is at the 90% confidence level.",
    "Dollar values are in 2024 dollars, so adjust earlier figures before you compare them.",
    "For a small area, consider the county figure, which rests on a larger sample.",
    "Do not compare this with an overlapping five-year period.",
)
REASONS = (
    ("Nothing in the answer meets this.", "It is missing, and what is said would mislead."),
    ("Partly there, but a needed step is left out.", "Broadly right, though loosely stated."),
    ("Complete, and in proportion to the question.", "Exact, with the working shown."),
)


def build_run(
    path,
    study="full",
    *,
    effects=None,
    normal_effects=None,
    answer_noise=1.0,
    judge_noise=0.25,
    position_bias=0.0,
    n_queries=None,
    passes=None,
    judges=None,
    missing_responses=(),
    keep_judgment=None,
    edit_response=None,
    edit_manifest=None,
    failures=0,
    verified=True,
    seed=1,
    **study_changes,
):
    """Write a run of a built-in study (or a study file) into `path`, and return its RunFolder.

    effects            {condition: CQS points over a condition with none}. By default 2 for the
                       last condition and 0.7 for any in between; {} plants nothing. Scores are
                       clipped to the scale, so the measured effect is a little smaller.
    normal_effects     the same for the normal stratum; by default `effects`
    answer_noise       SD of an answer's true composite around its query's
    judge_noise        SD of one judge's error on one dimension; 2 makes the panel unreliable
    position_bias      points added to the answer shown as A
    n_queries          the battery is cut, or repeated under new ids, to this length
    judges             names to keep; a new name is a copy of the first judge
    missing_responses  (query id, condition) pairs left out, with their judgments
    keep_judgment      function of a Judgment: False leaves it out
    edit_response      function that changes a Response in place before it is stored
    edit_manifest      the same for the Manifest, before any record is made
    failures           number of failed attempts by the first judge
    study_changes      other fields of the Study, such as census="sample"
    """
    rng = random.Random(seed)
    design = load_study(study)
    first_judge = next(iter(design.judges.values()))
    panel = {name: design.judges.get(name, first_judge) for name in judges or design.judges}
    changes = {"passes": passes or design.passes, "judges": panel, **study_changes}
    design = design.model_copy(update=changes)
    queries = _queries(design, n_queries)
    if effects is None:
        _, *between, last = design.conditions
        effects = {**dict.fromkeys(between, 0.7), last: 2.0}
    by_stratum = {"edge": effects, "normal": effects if normal_effects is None else normal_effects}

    run = RunFolder(Path(path))
    manifest = _manifest(design, queries)
    if edit_manifest:
        edit_manifest(manifest)
    run.save_manifest(manifest)
    write_json(run.guidance_file, GUIDANCE)

    responses, levels, fingerprints = [], {}, Fingerprints(manifest, {})
    for query in manifest.queries:
        ease = rng.gauss(0, 1.1)
        for condition in design.conditions:
            planted = by_stratum[stratum_of(query.category)].get(condition, 0)
            quality = ease + planted + rng.gauss(0, answer_noise)
            response = _response(design, query, condition, quality, rng)
            response.config_hash = fingerprints.of_answer(AnswerTask(query, response.key))
            if edit_response:
                edit_response(response)
            if response.key[:2] not in missing_responses:
                responses.append(response)
                levels[response.key[:2]] = _levels(design.rubric, quality, rng)
    _write(run.file("responses"), responses)

    state = RunState(run)
    store_shown(state, state.answers)
    for index, judge in enumerate(panel):
        leniency = 0.04 * ((len(panel) - 1) / 2 - index)
        errors = {"leniency": leniency, "noise": judge_noise, "position_bias": position_bias}
        judgments = _judgments(state, judge, levels, rng, errors)
        _write(run.file(f"judgments/{judge}"), filter(keep_judgment, judgments))
    caller = next(iter(panel))
    failure = Failure(caller=caller, task=queries[0].id, kind="unreadable", detail="Not JSON.")
    _write(run.file(f"failures/{caller}"), [failure] * failures)

    if verified:
        whole = [q.id for q in queries if all((q.id, c) in levels for c in design.conditions)]
        verification = Verification(
            passed=True, findings=[], responses_sha256=responses_sha256(state), queries=whole
        )
        write_json(run.file("verification", extension="json"), verification.model_dump())
    return run


def _write(path, records):
    if lines := "".join(record.model_dump_json() + "\n" for record in records):
        write_atomically(path, lines)


def _queries(design, count):
    battery = load_queries(design)
    queries = []
    for index in range(count or len(battery)):
        copy, query = index // len(battery), battery[index % len(battery)]
        renamed = {"id": f"{query.id}-{copy + 1}", "sentinel": False}
        queries.append(query.model_copy(update=renamed) if copy else query)
    return queries


def _manifest(design, queries):
    asked = {"subject": design.subject.model} | {n: j.model for n, j in design.judges.items()}
    inputs = ("pack", "guidance", "battery", "corpus", "prompts", "lock")
    return Manifest(
        cqs_version=version("cqs"),
        edition=EDITION,
        created_at=STARTED,
        study=design,
        queries=queries,
        git=Git(commit=hash_json("commit")[:40], dirty=False),
        hashes=Hashes(**{name: hash_json(name) for name in inputs}),
        server_defaults={"year": 2024, "product": "acs5"},
        judge_date=date.fromisoformat(STARTED[:10]),
        models=Models(asked=asked, served={caller: [model] for caller, model in asked.items()}),
        preregistration=Preregistration.of(design, queries).model_copy(
            update={"frozen_at": STARTED}
        ),
    )


def _response(design, query, condition, quality, rng):
    arm = design.conditions[condition]
    estimate = random.Random(query.id).randrange(38_000, 120_000)
    margin = estimate // 40
    calls = _tool_calls(design, condition, estimate, margin) if arm.tools else []
    chunks = [
        Chunk(
            chunk_id=f"handbook-{number}",
            source="handbook.md",
            section_path=["Using the estimates", f"Section {number}"],
            text=passage,
            score=round(0.8 - number / 20, 2),
        )
        for number, passage in enumerate(PASSAGES if arm.retrieval else (), start=1)
    ]
    prompt = [arm.base_prompt or design.base_prompt, arm.prompt, *(c.text for c in chunks)]
    text = _answer(estimate, margin, quality, rng)
    input_tokens = 900 + 1500 * len(calls) + 400 * len(chunks) + rng.randrange(400)
    output_tokens = len(text) // 3 + rng.randrange(200)
    is_free = design.subject.vendor == "local"
    return Response(
        query_id=query.id,
        condition=condition,
        query_text=query.text,
        model=design.subject.model,
        system_prompt="\n\n".join(filter(None, prompt)),
        tools=[ToolSpec(name=t, description=t, input_schema={"type": "object"}) for t in arm.tools],
        response_text=text,
        tool_calls=calls,
        pragmatics_returned=list(GUIDANCE) if design.is_guided(condition) else [],
        retrieved_chunks=chunks,
        max_tokens=design.subject.max_tokens,
        max_tool_rounds=design.subject.max_tool_rounds,
        tool_rounds_used=len(calls),
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cost_usd=0 if is_free else (3 * input_tokens + 15 * output_tokens) / 1e6,
        total_latency_ms=4000 + 3500 * len(calls) + rng.randrange(4000),
        timestamp=STARTED,
    )


def _tool_calls(design, condition, estimate, margin):
    server = design.server
    items = [{"context_id": key, "text": text} for key, text in GUIDANCE.items()]
    guidance = {"guidance": items, "related": [], "sources": []}
    header = ["B19013_001E", "B19013_001M", "state", "county"]
    data = {
        "data": [header, [str(estimate), str(margin), "17", "031"]],
        "source": {"dataset": "American Community Survey ACS5", "vintage": 2024},
    }
    whole = data | {server.guidance_key: guidance}
    seen = whole if design.is_guided(condition) else data
    arguments = {"variables": header[:2], "state": "17", "county": "031"}
    calls = [(server.data_tool, arguments, whole, seen)]
    if server.guidance_tool in design.conditions[condition].tools:
        calls.insert(0, (server.guidance_tool, {"topics": ["margin_of_error"]}, guidance, guidance))
    return [
        ToolCall(
            tool_name=name,
            arguments=arguments,
            result=result,
            model_saw=json.dumps(saw),
            latency_ms=180,
            round=number,
        )
        for number, (name, arguments, result, saw) in enumerate(calls, start=1)
    ]


def _answer(estimate, margin, quality, rng):
    """Better answers tend to be longer, as real ones do, and a few hold an invented figure."""
    parts = [
        rng.choice(
            (
                f"The estimate is **${estimate:,}**, with a margin of error of ±${margin:,}.",
                f"## Result\n\nThe American Community Survey puts it at ${estimate:,}.",
                f"It is about ${round(estimate, -3):,}, by the *2020-2024 ACS 5-year* estimates.",
            )
        )
    ]
    if rng.random() < 0.6:
        parts.append(
            "| Measure | Value |\n|---|--:|\n"
            f"| Estimate | ${estimate:,} |\n| Margin of error | ±${margin:,} |\n"
            f"| 90% interval | ${estimate - margin:,} to ${estimate + margin:,} |"
        )
    if rng.random() < 0.3 - quality / 12:
        parts.append(f"That is up from ${rng.randrange(20_000, 30_000):,} a decade ago.")
    count = min(len(CAVEATS), max(0, round(1.5 + quality / 2 + rng.gauss(0, 1))))
    if count:
        parts.append("### Before you use it\n\n- " + "\n- ".join(rng.sample(CAVEATS, count)))
    parts.append(
        rng.choice(
            (
                "Source: table `B19013`, state `17`, county `031`.",
                "> Source: U.S. Census Bureau, [table B19013](https://data.census.gov/table).",
                "To repeat it:\n\n```\nget=B19013_001E,B19013_001M&for=county:031\n```",
            )
        )
    )
    return "\n\n".join(parts)


def _levels(rubric, quality, rng):
    """An answer's true level on each dimension; they sum to its composite."""
    count = len(rubric.ids)
    quirks = [rng.gauss(0, 0.45) for _ in rubric.ids]
    level = 0.53 * rubric.top_score + (quality - sum(quirks)) / count
    return {name: level + quirk for name, quirk in zip(rubric.ids, quirks, strict=True)}


def _scores(levels, shift, noise, top, rng):
    return {
        name: min(top, max(0, round(level + shift + rng.gauss(0, noise))))
        for name, level in levels.items()
    }


def _reason(score, top, rng):
    return rng.choice(REASONS[round(2 * score / top)])


def _judgments(state, judge, levels, rng, errors):
    manifest = state.manifest
    design = manifest.study
    spec, top = design.judges[judge], design.rubric.top_score
    in_first = errors["position_bias"] / len(design.rubric.ids)
    shifts = {"A": errors["leniency"] + in_first, "B": errors["leniency"]}
    for query, comparison in itertools.product(
        manifest.queries, manifest.preregistration.contrasts
    ):
        if any((query.id, condition) not in levels for condition in comparison.sides):
            continue
        for number in range(1, design.passes + 1):
            order = order_shown(
                design.seed, JudgmentId(query.id, comparison.name, "", number), comparison
            )
            key = JudgmentId(query.id, comparison.name, judge, number)
            task = JudgeTask(query, key, tuple(map(key.answer, order)))
            scores = {
                side: _scores(levels[query.id, condition], shifts[side], errors["noise"], top, rng)
                for side, condition in zip("AB", order, strict=True)
            }
            lead = sum(scores["A"].values()) - sum(scores["B"].values())
            yield Judgment(
                query_id=query.id,
                comparison=comparison.name,
                judge=judge,
                pass_number=number,
                order=order,
                shown=[state.as_shown(answer).sha256 for answer in task.answers],
                scores=scores,
                reasons={
                    side: {name: _reason(score, top, rng) for name, score in given.items()}
                    for side, given in scores.items()
                },
                preference="A" if lead > 0 else "B" if lead < 0 else "tie",
                preference_reason="It says more about how far the figure can be trusted."
                if lead
                else "Neither would serve the reader better.",
                model=spec.model,
                usage=Usage(input_tokens=2600, output_tokens=900),
                cost_usd=0 if spec.vendor == "local" else 0.024,
                timestamp=STARTED,
                config_hash=state.fingerprints.of_judgment(task),
            )
