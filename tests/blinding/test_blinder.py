import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqs.blinding import Blinder
from cqs.blinding.blinder import NEUTRAL
from cqs.study.loader import load_study
from cqs.study.server import Server

IDS = ["ACS-MOE-001", "ACS-MOE-002", "ACS-GQ-001"]
blind = Blinder(load_study("full"), IDS).blind

MARKS = [
    *("(ACS-MOE-002)", "[ACS-MOE-001, ACS-MOE-002]", "(see `ACS-GQ-001`)", "(acs-moe-001/002)"),
    *("(ACS‑XYZ‑999)", "[Passage 2]", "[Excerpts 1 and 3][Source 2]"),
    "(Source: general-handbook-2020.txt > Sampling > Error)",
    "(Source: a.txt > Use; Source: b.md, Passage 2)",
]
CUES = [
    *("ACS-MOE-001", "**ACS-MOE-002**", "guidance item ACS-GQ-001", "ACS-MOE-001 and ACS-MOE-002"),
    *("`get_methodology_guidance`", "the get_methodology_guidance tool", "the pragmatics field"),
    *("the methodology guidance", "the retrieved excerpts", "the provided context"),
    *("the guidance I retrieved", "the passages above", "the guidance tool"),
]
CLAIMS = [
    "The excerpt says the estimate is reliable, but it is not.",
    "I could not verify this against the guidance.",
    "HUD has rules for CDBG. This guidance prohibits using 1-year estimates.",
    "It grew after the passage in 2018 of the law.",
    "Mortality was 12% in the control arm and 8% with the drug.",
    "The pack contains 28 tablets.",
    "The Census Bureau's methodology guidance covers ACS-5 and ACS-1, in chapter 7 [1].",
    "I retrieved the data with get_census_data. The retrieved estimate is 14%.",
    "Cells at passage 3 grew. A large chunk of residents rent. It is pragmatic to pool.",
    "Average storage and a rag rug.  Two spaces ( ) and a stray , stay as they are.",
    "See https://www.census.gov/content/acs-general-handbook-2020.pdf or save results.txt.",
    "According to handbook.txt > Sampling Error, the estimate is not reliable.",
    "Per handbook.txt > Sampling the estimate is not reliable.",
    "Source: periods.txt > Use: never compare periods that overlap.",
    "Source: periods.txt > 7.2 - never compare them. Source: results.pdf says 4.",
    "It is 14% (see handbook.txt > Sampling for why this estimate is not reliable).",
    "It is 14%. Source: handbook.txt > Sampling says it is not ok.",
    "The data is not from an open source: report.pdf.",
    "Given the provided context of a small rural county, pool the years.",
    "Run sort a.txt > b.txt to save it.",
    "Cells (HeLa, passage 3) grew, as did others (passage 4).",
    "## Methodology\n\n## Sources\n\nNotes:\r\n\n1. One\n3. Three\n",
    "",
]


@pytest.mark.parametrize("answer", CLAIMS)
def test_what_may_be_a_claim_is_left_as_it_is(answer):
    assert blind(answer) == answer


@pytest.mark.parametrize("mark", MARKS)
def test_a_citation_mark_goes(mark):
    assert blind(f"The CV is 12% {mark}, which is fine.") == "The CV is 12%, which is fine."


@pytest.mark.parametrize("cue", CUES)
def test_every_cue_becomes_the_same_phrase(cue):
    assert blind(f"I could not verify it against {cue}. {cue} may be wrong.") == (
        "I could not verify it against the documentation. The documentation may be wrong."
    )


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It is $81,797 (±$612; ACS-MOE-001).", "It is $81,797 (±$612)."),
        ("It is $81,797 (ACS-MOE-001, 90% confidence).", "It is $81,797 (90% confidence)."),
        ("It is 14%. Source: periods.txt > Use. It is old.", "It is 14%. It is old."),
        ("It meets ACS-MOE-001, ACS-MOE-002 not.", f"It meets {NEUTRAL}, {NEUTRAL} not."),
        ("It meets ACS-MOE-001 and ACS-GQ-001 fails.", f"It meets {NEUTRAL} and {NEUTRAL} fails."),
        ("See _ACS-MOE-001_ on it.", f"See _{NEUTRAL}_ on it."),
        ("It is 3 (a.txt > Use, which calls it weak).", "It is 3 (which calls it weak)."),
        ("It is 3 [passage 2].\n- a.txt > Use\nSource: b.md\nNo.", "It is 3.\n-\n\nNo."),
    ],
)
def test_what_stands_beside_a_mark_stays(answer, expected):
    assert blind(answer) == expected


def test_a_title_that_was_retrieved_goes_however_it_is_written():
    answer = "It is 3 (a.txt > Small areas), or 4 (a.txt > Small areas are not covered)."
    assert Blinder(load_study("full"), [], {"Small areas"}).blind(answer) == (
        "It is 3, or 4 (a.txt > Small areas are not covered)."
    )


def test_another_studys_names_are_its_cues_and_plain_words_are_not():
    study = load_study("v1").model_copy(update={"server": Server(guidance_tool="advice")})
    answer = "My advice, from `advice` and get_census_data: income is up 14% (rule.7b)."
    assert Blinder(study, ["rule.7b", "income", "14"]).blind(answer) == (
        "My advice, from the documentation: income is up 14%."
    )
    assert Blinder(study, []).blind("It is 14% [Passage 1].") == "It is 14%."


WORDS = [
    *("not", "never", "says", "but", "I", "checked", "pack", "passage", "control", "arm", "per"),
    *("excerpt", "prohibits", "$81,797", "14.2%", "2018", "reliable.", "\n", "\n- ", "\n## ", "|"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS * 2 + MARKS + CUES), max_size=25))
def test_every_other_word_stays_in_order_and_none_is_added(pieces):
    # Figures on both sides keep neighbours from joining into a longer cue.
    blinded = blind(" ".join(p if p in WORDS else f"0 {p}: 0" for p in pieces))
    expected = (p if p in WORDS else f"0 {NEUTRAL * (p in CUES)} 0" for p in pieces)
    assert re.findall(r"\w+", blinded.lower()) == re.findall(r"\w+", " ".join(expected).lower())
    assert blind(blinded) == blinded


@pytest.mark.parametrize("own", ["2.1", "1-2", "R1", "Q1", "small-area", "margin of error"])
def test_an_id_that_an_answer_could_write_by_itself_stays(own):
    answer = f"It is {own} per 1,000 ({own}), or 3.4 ({own}, 4.7)."
    assert Blinder(load_study("full"), [own]).blind(answer) == answer


def test_such_an_id_goes_where_it_is_cited_in_square_brackets():
    blinder = Blinder(load_study("full"), ["R1", "small-area", "2.1", "4.7"])
    assert blinder.blind("It is 3 [2.1, 4.7] [R1][small-area, R1].") == "It is 3 [2.1, 4.7]."


@given(
    st.sampled_from(
        ["see a.txt > Use", "see a.txt > Use,", "Source: a.txt > Use,", "Source: a.md"]
    ),
    st.lists(st.sampled_from([word for word in WORDS if word[0] != "\n"]), min_size=1),
)
def test_no_word_after_a_passages_heading_is_taken_for_part_of_it(heading, words):
    assert blind(f"{heading} {' '.join(words)}.").endswith(f"{' '.join(words)}.")
