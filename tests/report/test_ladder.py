"""Simulated studies through the whole pipeline, read as their reports word them."""

import json
import re
import zlib
from itertools import product

import pytest

import cqs
from cqs.analysis import Analysis
from cqs.analysis.caveats import caveats
from cqs.report import headline
from cqs.report.isolated import Channel, Inputs, Source, isolated
from cqs.report.tables import build_tables
from cqs.report.tables.subjects import substitutions
from tests.report.test_writer import both_formats
from tests.support.lab import GUIDANCE_CALL, consult, only, verdict
from tests.support.vendors import Answer

QUERIES = [f"NORM-00{n}" for n in range(1, 8)]  # the fewest that three tests can find an effect in
RUNGS = [f"pragmatics_vs_{y}" for y in ("pack_in_prompt", "placebo", "rubric_in_prompt")]
CHEAP = {"vendor": "openai", "model": "gpt-5.2-2025-12-11"}


def condition_of(call):
    if GUIDANCE_CALL[0] in call.tools:
        return "pragmatics" if "ACS-MOE-001" in "".join(call.tool_results) else "placebo"
    return "rubric_in_prompt" if "will be marked" in call.system else "pack_in_prompt"


def world(good):
    """The answers of these conditions are good, and the judge sees it, nearly without noise."""

    def respond(call):
        if call.schema:
            reply = json.loads(verdict(call).text)
            for side in ("answer_a", "answer_b"):
                text = re.search(f"<{side}>(.*)</{side}>", call.user, re.DOTALL)[1]
                for mark in reply[side].values():
                    mark["score"] = 1 + ("expert" in text)
                reply[side]["D1"]["score"] -= "slip" in text
            return Answer(json.dumps(reply))
        if GUIDANCE_CALL[0] in call.tools and not call.rounds:
            return Answer(tool_calls=[GUIDANCE_CALL])
        name = condition_of(call)
        slip = " with a slip" * (zlib.crc32(f"{name}{call.user}".encode()) % 3 == 0)
        return Answer(f"A {'expert' if name in good else 'plain'} answer{slip}.")

    return respond


@pytest.mark.parametrize(
    ("good", "answer", "claims"),
    [
        (
            {"pragmatics"},
            "pragmatics scored higher than pack-in-prompt and placebo.",
            ["delivery matters, with", "what the pack says matters", "the pack gives more than"],
        ),
        (
            {"pragmatics", "pack_in_prompt"},
            "pragmatics was equivalent to pack-in-prompt, within 1 point; it scored higher than",
            ["delivery makes no difference", "what the pack says matters", "the pack gives more"],
        ),
        (
            {"rubric_in_prompt"},
            "pragmatics was equivalent to pack-in-prompt and placebo, within 1 point.",
            ["delivery makes no", "what the pack says adds nothing", "scheme does more than"],
        ),
    ],
    ids=["delivery matters", "only content does", "only the rubric does"],
)
def test_the_report_tells_three_worlds_apart(lab, good, answer, claims):
    lab.study(
        extends="ladder",
        queries=QUERIES,
        conditions=dict.fromkeys(("control", "rag", "rag_on_pack", "search")),
        roles={"control": "placebo", "rival": None},
        contrasts=RUNGS,
        judges=only("openai"),
        repeats=1,
        passes=1,
    )
    lab.vendors.respond = world(good)
    assert answer in lab.cqs("all", "--yes")
    for text in both_formats(lab.run.path):
        meanings = re.findall(r"\. So [^.]*\. (?:But|It does not)", text)
        assert all(claim in meaning for claim, meaning in zip(claims, meanings, strict=True))
        assert ("Do not credit what the pack says" in text) == ("pragmatics" not in good)
        assert ("choose the cheaper: an answer cost $" in text) == (good != {"pragmatics"})
        assert "No answer, under any condition, got data" in text


def test_an_equivalence_that_one_judge_alone_would_not_find_is_named(tmp_path):
    rows = ["query_id,category,comparison,judge,pass,position,condition,D1"]
    for n, y, (judge, gap) in product(range(12), "abc", {"up": 1.5, "down": -1.5}.items()):
        gap = gap * (-1) ** n * (y == "c") + n % 3 / 10 - 0.1
        shared = f"Q{n},normal,x_vs_{y},{judge},1"
        rows += [f"{shared},A,x,{5 + gap:.1f}", f"{shared},B,{y},5"]
    (tmp_path / "scores.csv").write_text("\n".join(rows))
    analysis = cqs.analyze_scores(tmp_path / "scores.csv", (0, 10), 0.5)
    (alone,) = (own for own in analysis.sensitivity.variants if own.id == "without_up")
    assert alone.changes == ["x vs c on all queries goes from equivalent to no difference shown."]


def given(*channels, rubric=False, prompt="", ground=None):
    return Inputs(
        [Channel(road, None, source) for road, source in channels], rubric, prompt, ground
    )


PACK, CORPUS = Source("pack", "1"), Source("corpus", "2")
SERVED = given(("tool", PACK))


@pytest.mark.parametrize(
    ("x", "y", "kind"),
    [
        (SERVED, given(("tool", Source("pack", "3"))), "content"),  # undeclared, so no placebo
        (SERVED, given(("tool", Source("placebo", "3")), prompt="Another."), None),
        (SERVED, given(("tool", PACK._replace(withheld=frozenset("a")))), "items"),
        (SERVED, given(("retrieval", CORPUS)), None),
        (SERVED, given(("prompt", PACK), rubric=True), None),
        (SERVED, given(ground="no data tools"), None),
        (SERVED, SERVED, None),
        (SERVED, given(), "everything"),
        (given(("search", CORPUS)), given(("retrieval", CORPUS)), "searching"),
        (given(("tool", Source("placebo", "3"))), given(), "ritual"),
    ],
)
def test_a_rung_is_named_only_for_what_it_holds_apart(x, y, kind):
    assert isolated(x, y) == kind


def test_repeats_and_subjects_are_reported_and_browsed(lab):
    def respond(call):
        if call.schema:
            reply = json.loads(verdict(call).text)
            if "gpt" in call.model and "by gpt" in call.user:
                for side in ("answer_a", "answer_b"):
                    reply[side]["D1"]["score"] = 2
            return Answer(json.dumps(reply))
        answer = consult(call)
        return answer if answer.tool_calls else Answer(f"{answer.text} by {call.model}")

    subjects = {"dear": {}, "cheap": CHEAP}
    lab.study(repeats=2, subjects=subjects, panel="rotate", passes=1)
    lab.vendors.respond = respond
    assert "with dear answering" in lab.cqs("all", "--yes")
    page = (lab.run.path / "report.html").read_text("utf-8")
    draws = page.split('<details class="draw"')[1:]
    assert len(draws) == 2 * 2 * 2 and "No answer yet" not in page
    assert all(("by gpt" in draw) == ("Subject cheap" in draw) for draw in draws)
    assert page.count(", prefers ") == len(list(lab.run.judgments()))
    for text in both_formats(lab.run.path):
        assert "generated once" not in text and "One model answered" not in text
        assert "took turns to score" in text and "each 2 times" in text
        assert "queries like these" in text and "No judge saw these answers side by side" in text

    analysis = Analysis.model_validate(lab.read("analysis.json"))
    own_vendor, swaps = analysis.subjects.own_vendor, analysis.subjects.substitutions
    assert "own_vendor" not in {caveat.id for caveat in analysis.warnings}
    own_vendor["openai"] = own_vendor["openai"].model_copy(update={"verdict": "higher"})
    assert "openai scored its own vendor's answers" in " ".join(c.text for c in caveats(analysis))
    for prices, guided in (((2, 1), ["cheap"]), ((None, None), ["dear", "cheap"])):
        swaps[:] = [
            s.model_copy(update={"guided_usd": usd, "unguided_usd": 1.5})
            for s, usd in zip(swaps, prices, strict=True)
        ]
        assert [text.split()[2] for text in substitutions(analysis, True)[0].items] == guided


def test_a_second_look_gives_the_sequential_interval_and_says_why(lab):
    lab.study(queries=QUERIES[:2], judges=only("openai"), passes=1)
    lab.cqs("all", "--yes")
    lab.study(queries=[*QUERIES[:3], "SML-001", "SML-002", "SML-003"])
    output = " ".join(lab.cqs("all", "--yes").split())
    analysis = Analysis.model_validate(lab.read("analysis.json"))
    low = analysis.sequential["pragmatics_vs_control"].ci[0]
    for text in (output, *both_formats(lab.run.path)):
        assert f"(sequential interval {low:.2f} to".replace("-", "−") in text
        assert "This is look 2" in text and "test decides" not in text
    edge = next(c for c in analysis.criteria if c.id == "edge_superiority")
    assert "sequential interval" in edge.rule and "adjusted p" not in edge.rule + edge.detail
    assert "adjusted p" not in " ".join(headline(analysis))

    lab.run.save_manifest(lab.run.manifest().model_copy(update={"earlier_packs": ["a", "b"]}))
    output = " ".join(lab.cqs("analyze").split())
    assert "tried 3 packs" in output and "only fresh queries can confirm the last" in output


def test_with_repeats_and_keys_alone_only_whole_queries_are_counted(lab):
    def respond(call):
        if GUIDANCE_CALL[0] in call.tools and not call.rounds:
            return Answer(tool_calls=[GUIDANCE_CALL])
        is_right = GUIDANCE_CALL[0] in call.tools or "gpt" in call.model
        return Answer(f"ANSWER: {'cannot tell' if is_right else 'no'}")

    conditions = {"rag": None, "pasted": {"pack_in_prompt": True}}
    lab.study(extends="accuracy", queries=["ACC-001", "ACC-002"], conditions=conditions)
    lab.study(repeats=2, subjects={"dear": {}, "cheap": CHEAP})
    lab.vendors.respond = respond
    shares, _, always = lab.cqs("all", "--yes").partition("right every time were")
    assert "50% under pragmatics" in shares and "1 of 2 under pragmatics" in always
    for text in both_formats(lab.run.path):
        assert "McNemar" not in text and "Right every time" in text
        assert "What each rung shows" in text and "side by side" not in text
    tables = build_tables(Analysis.model_validate(lab.read("analysis.json")))
    assert "percentage points" in tables["subject_differences"].title
