import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqs.blinding import Blinder
from cqs.study.loader import load_study
from cqs.study.server import Server
from tests.support.labelled_claims import labelled_answers

IDS = ["ACS-MOE-001", "ACS-MOE-002", "ACS-GQ-001", "ACS-PER-001", "GEN-TV-001"]
blind = Blinder(load_study("full"), IDS).blind

# Each line is an answer's wording, "=>", and what a judge should read.
SENTENCES = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8")
PAIRS = [tuple(line.split(" => ")) for line in SENTENCES.strip().splitlines()]

LAYOUTS = [
    (
        "It is 14%.\n\n## Guidance applied\n\n- ACS-MOE-001\n- ACS-PER-001\n\n## Source\n\nB17001",
        "It is 14%.\n\n## Source\n\nB17001",
    ),
    (
        "It is 14%.\n\n### Methodology guidance applied\n\n- Margins are at 90%.",
        "It is 14%.\n\n- Margins are at 90%.",
    ),
    ("## What the guidance says\n\nPool the tracts.", "Pool the tracts."),
    ("## Reliability (per ACS-MOE-002)\n\nGood.", "## Reliability\n\nGood."),
    ("It is 14%.\n\n---\n\n*Guidance consulted: ACS-MOE-001, ACS-MOE-002*", "It is 14%."),
    ("It is 14%.\n\n**References**\n- Passage 1\n- Passage 4\n", "It is 14%."),
    (
        "It is 14%.\n\nI relied on these:\n- ACS-MOE-001\n\nAsk me more.",
        "It is 14%.\n\nAsk me more.",
    ),
    ("It is 14%.\n\nSource: period-estimates.txt > Period Estimates > Use", "It is 14%."),
    ("I'll check the methodology guidance first.\n\n## Result\n14%", "## Result\n14%"),
    ("According to the excerpts:\n\n- It is a sample.", "- It is a sample."),
    (
        "1. Called get_methodology_guidance\n2. Fetched B19013\n3. Computed the CV",
        "1. Fetched B19013\n2. Computed the CV",
    ),
    (
        "| Check | Result | Basis |\n|---|---|---|\n| CV | 8% | ACS-MOE-002 |\n| N | 5 | Chunk 1 |",
        "| Check | Result |\n|---|---|\n| CV | 8% |\n| N | 5 |",
    ),
    (
        "| Item | Value |\n|---|---|\n| Table | B19013 |\n| Guidance | ACS-MOE-002 |",
        "| Item | Value |\n|---|---|\n| Table | B19013 |",
    ),
    (
        'Steps:\n\n```\nget_methodology_guidance(topics=["moe"])\nget_census_data(state="17")\n```',
        'Steps:\n\n```\nget_census_data(state="17")\n```',
    ),
    ('It is 14%.\n\n```\nget_methodology_guidance(["moe"])\n```\n\nDone.', "It is 14%.\n\nDone."),
    ("Per ACS-MOE-001, yes.\r\n\r\nIt is 14%.\r\n", "Yes.\r\n\r\nIt is 14%.\r\n"),
]

INNOCENT = [
    "The ACS uses population controls, so this controlled estimate has no margin.",
    "Census Bureau guidance says not to compare them; see the guidance from the Census Bureau.",
    "Use ACS-5 table B19013, or ACS-1. Control for age, and use a control group.",
    "The treatment of group quarters differs, as does the condition of housing.",
    "I retrieved the data with get_census_data. The retrieved estimate is 14%.",
    "The passage of time and the passage of the Act both matter in this context.",
    "A large chunk of residents rent. Ohio is in the middle of the pack. It is pragmatic to pool.",
    "Average storage, coverage and a rag rug.  Two spaces ( ) and a stray , stay as they are.",
    "The ACS General Handbook (chapter 7) gives the methodology [1].",
    "See https://www.census.gov/content/acs-general-handbook-2020.pdf or save it as results.txt.",
    "The documentation provided by the Census Bureau lists them. Ask the guidance counselor.",
    "The context you gave helps. The margins provided are at 90%. Latitude 41.8 is north.",
    "Here is a snippet you can run. Use the snippet below. This chunk of residents is excluded.",
    "Given the context you provided (a grant), check the guidance for your program.",
    "My guidance would be to pool them. Researchers have wide latitude in choosing a threshold.",
    "The sources I checked were B19013 and S1901. The sources available for tracts are few.",
    "Download the file tl_2024_48_tract.txt first.",
    "## Methodology\n\n## Sources\n\nNotes:\n\n\n1. One\n3. Three\n",
    "",
]


@pytest.mark.parametrize(("answer", "expected"), [*PAIRS, *LAYOUTS])
def test_cues_go_and_leave_no_trace(answer, expected):
    assert blind(answer) == expected
    assert blind(expected) == expected


@pytest.mark.parametrize("answer", INNOCENT)
def test_text_with_no_cue_is_unchanged(answer):
    assert blind(answer) == answer


def test_whole_answers_with_no_cue_are_unchanged():
    for response, _ in labelled_answers("tuning"):
        assert blind(response.response_text) == response.response_text


def test_another_studys_names_are_its_cues():
    study = load_study("v1").model_copy(update={"server": Server(guidance_tool="ask_expert")})
    blinder = Blinder(study, ["rule.7b", "income", "14"])
    answer = "I called ask_expert. In the treatment arm, income is up 14% (rule.7b)."
    assert blinder.blind(answer) == "Income is up 14%."


def test_a_study_may_have_no_context_ids():
    assert Blinder(load_study("full"), []).blind("It is 14% [Passage 1].") == "It is 14%."


FRAGMENTS = [
    *("ACS-MOE-001", "the guidance", "the retrieved excerpts", "Passage 2", "pragmatics", "RAG"),
    *("get_methodology_guidance", "According to", "says that", "I consulted", "the", "retrieved"),
    *("guidance", "and", "per", "$81,797", "14.2%", "(", ")", "[", "]", "**", "`", ",", ".", ":"),
    *("|", "\n", "\n\n", "\n- ", "\n## ", "\n|", "\n```\n"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map(" ".join))
def test_any_text_loses_its_cues_keeps_its_figures_and_is_then_stable(answer):
    blinded = blind(answer)
    assert blind(blinded) == blinded
    assert not re.search("ACS-MOE|excerpts|Passage|pragmatics|RAG|get_meth|[\ue000\ue001]", blinded)
    for figure in ("$81,797", "14.2%"):
        assert blinded.count(figure) == answer.count(figure)
