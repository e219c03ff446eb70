import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.conditions.filters import sanitize
from cqs.conditions.matching import GuidanceIndex

TEXT = (
    "An expert reads the café’s 90-percent margin first, divides it by 1.645, and only then says "
    'whether the "estimate" is fit for the purpose / at hand, whoever asks.'
)
WORDS = TEXT.split()
INDEX = GuidanceIndex(
    [("ACS-MOE-001", TEXT), ("ACS-GQ-001", "Dormitories are not households at all.")]
)


@given(
    start=st.integers(0, len(WORDS) - 12),
    space=st.sampled_from([" ", "\n", "\r\n", " \t ", "\u00a0"]),
    case=st.sampled_from([str.upper, str.lower, str.title]),
    escapings=st.integers(0, 3),
)
def test_any_twelve_words_match_whatever_the_case_spacing_or_escaping(
    start, space, case, escapings
):
    text = case(space.join(WORDS[start : start + 12]))
    for _ in range(escapings):
        text = json.dumps({"note": text})
    assert INDEX.quoted_in(text) == ["ACS-MOE-001"]


@pytest.mark.parametrize("start", range(0, 10))
def test_eleven_words_do_not(start):
    assert INDEX.quoted_in(" ".join(WORDS[start : start + 11])) == []


def test_an_item_shorter_than_twelve_words_matches_whole():
    assert INDEX.quoted_in("Note: dormitories are not households at all!") == ["ACS-GQ-001"]


@pytest.mark.parametrize("text", ["(ACS-GQ-001)", "acs‑gq‑001.", r"x\nACS-GQ-001", "_ACS-GQ-001_"])
def test_a_real_id_is_found(text):
    assert INDEX.ids_in(text) == ["ACS-GQ-001"]


@pytest.mark.parametrize(
    "text", ["B19013_001E", "ACS-5", "ACS-XYZ-001", "ACS-GQ-0012", "ACS 5-year"]
)
def test_look_alikes_are_not(text):
    assert INDEX.ids_in(text) == []


JSON = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(['{"a": 1} and {', "{not json}", "12"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=12,
)


@given(JSON)
def test_sanitizing_takes_the_guidance_and_nothing_else(data):
    assert sanitize({"data": data, "pragmatics": 1}, ["pragmatics"], "ask_expert") == {"data": data}


def test_every_line_of_a_long_text_of_json_lines_is_filtered():
    rows = "".join(f'{{"row": {n}, "pragmatics": 1}}\n' for n in range(3000))
    assert sanitize(rows, ["pragmatics"], "ask_expert") == rows.replace(', "pragmatics": 1', "")


def test_no_trace_is_left_of_a_list_of_items_or_of_a_pointer_before_json():
    result = {
        "tips": [{"context_id": "A-B-001", "text": "Mind."}],
        "raw": 'Use ask_expert. {"a": 1}',
    }
    assert sanitize(result, ["pragmatics"], "ask_expert") == {"raw": '{"a": 1}'}


@pytest.mark.parametrize("escapings", range(3))
def test_an_id_like_a_number_is_found_only_as_an_items_id(escapings):
    index, text = GuidanceIndex([("2.1", TEXT), ("7", TEXT)]), '{"context_id": "2.1", "n": "7"}'
    for _ in range(escapings):
        text = json.dumps({"note": text})
    assert index.ids_in(text) == ["2.1"]
