import json
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.fidelity import check_claims
from tests.support.census_results import census_result, response_to
from tests.support.labelled_claims import NO_CLAIM, outcomes, precision_and_recall, tuning_outcomes

COOK = {
    "data": [
        ["NAME", "B19013_001E", "B19013_001M", "B01003_001E", "B01003_001M", "state", "county"],
        ["Cook County, Illinois", "81797", "612", "1234567", "-555555555", "17", "131"],
    ],
    "source": {"vintage": 2024, "geography": {"state": "17", "county": "131"}},
}
TENURE = {
    "data": [
        ["B25003_001E", "B25003_001M", "B25003_002E", "B25003_002M", "B25003_003E", "state"],
        ["38100", "410", "24812", "530", "13288", "41"],
    ]
}


def statuses(answer, *results, **given):
    return [claim.status for claim in check_claims(response_to(answer, *results, **given))]


def test_the_held_out_claims_do_no_worse_than_the_docs_say():
    precision, recall = precision_and_recall(outcomes("held_out"))
    assert precision >= 0.914
    assert recall >= 0.864


def test_the_tuning_claims_reach_95_percent_precision_and_recall():
    found = tuning_outcomes()
    assert sum(outcome.label != NO_CLAIM for outcome in found) >= 150
    assert min(precision_and_recall(found)) >= 0.95


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("(38,100 − 24,812) × 3 / 410 = 97.23", "derived"),
        (r"\frac{38,100 - 24,812}{\sqrt{410}} \approx 656.2", "derived"),
        ("(38,100 − 24,812) × 3 / 410 = 92.73", "unsupported"),
        ("(38,100 − 21,500) × 3 / 410 = 121.46", "unsupported"),
        ("38,100 / (410 − 410) = 97.23", "unsupported"),
        ("38,100 ^ 24,812 ^ 410 = 97.23", "unsupported"),
    ],
)
def test_a_written_formula_counts_if_it_is_right_and_its_terms_are_traced(answer, status):
    assert statuses(answer, TENURE)[-1] == status


def test_a_short_share_of_unquoted_cells_needs_a_sentence_on_their_subject():
    result = census_result(7, "county", 1, ["B25003", "B17001", "B08301"])
    row = dict(zip(*result["data"], strict=True))
    rate = f"{100 * int(row['B17001_002E']) / int(row['B17001_001E']):.0f}%"
    assert statuses(f"The poverty rate is {rate}.", result) == ["derived"]
    assert statuses(f"Broadband reaches {rate}.", result) == ["unsupported"]


def test_a_claim_says_where_it_stands_and_what_it_was_traced_to():
    answer = "Ünïcode first. Income is **$81,797**, at most $82,409 by its interval, not $79,100."
    claims = check_claims(response_to(answer, COOK))
    assert [(answer[c.start : c.end], c.text, c.status, c.basis) for c in claims] == [
        ("$81,797", "$81,797", "matched", "B19013_001E for Cook County, Illinois"),
        ("$82,409", "$82,409", "derived", "a bound of the interval around 81,797"),
        ("$79,100", "$79,100", "unsupported", "nothing that the model saw"),
    ]


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        *[(f, "matched") for f in ("81797", "$81,800", "$82,000", "$82K", "$81.8 thousand")],
        *[(f, "matched") for f in ("1.2 million", "1.23M", "about $80,000", "over $80,000")],
        ("nearly $82,000", "matched"),
        *[(f, "unsupported") for f in ("$81,979", "$81,700", "$80,000", "1.3 million")],
        *[(f, "unsupported") for f in ("1.2 billion", "over $82,000", "about $90,000", "81.8%")],
    ],
)
def test_rounding_is_allowed_as_far_as_the_figure_is_written(figure, status):
    assert statuses(f"It is {figure}.", COOK) == [status]


@pytest.mark.parametrize(
    "answer",
    [
        "The homeownership rate is 65.1%.",
        "Of 38,100 homes, 24,812 are owned: 65.1% (±1.2 points).",
        "Owners outnumber renters by 11,524.",
        "There are 24,812 owners, with a CV of 1.3%.",
        "There are 24,812 owners: the standard error is 322.",
        "There are 24,812 owners, or between 24,282 and 25,342.",
        "There are 24,812 owners (±631 at 95% confidence).",
        "24,812 own and 13,288 rent, so owning is 1.9 times as common.",
        "24,812 own and 13,288 rent, so there are 87% more owners.",
        "About 2 in 3 households own.",
    ],
)
def test_arithmetic_on_one_row_is_derived(answer):
    found = statuses(answer, TENURE)
    assert found[-1] == "derived"
    assert "unsupported" not in found


def test_rows_are_combined_only_through_figures_that_the_answer_quotes():
    rows = {"data": [["NAME", "B01003_001E"], ["Elm", "41873"], ["Oak", "20419"]]}
    assert statuses("Elm and Oak total 62,292.", rows) == ["unsupported"]
    assert statuses("Elm has 41,873 and Oak 20,419: 62,292 in total.", rows)[-1] == "derived"


def test_nothing_is_derived_from_an_unsupported_figure():
    answer = "It was $70,100 and is $81,797, a rise of $11,697."
    assert statuses(answer, COOK) == ["unsupported", "matched", "unsupported"]


def test_the_evidence_is_what_the_model_saw_and_not_the_whole_result():
    response = response_to("About 3.54 million addresses are sampled.", COOK)
    whole = COOK | {"pragmatics": {"guidance": [{"text": "The sample is 3.54 million homes."}]}}
    response.tool_calls[0].result = whole
    response.system_prompt = "3.54 million"
    assert check_claims(response)[0].status == "unsupported"
    response.tool_calls[0].model_saw = json.dumps(whole)
    assert check_claims(response)[0].status == "matched"


def test_the_question_and_the_chunks_are_evidence():
    found = statuses("$1,450 and 71.2%", question="My rent is $1450.", chunks=["71.2 percent"])
    assert found == ["matched", "matched"]


def test_codes_in_a_result_are_not_evidence():
    answer = "It has 131 farms, 17 towns, $2,024 rents and 17,131 homes."
    assert statuses(answer, COOK) == ["unsupported"] * 4
    assert statuses("Cook County (17131) is large.", COOK) == []


def test_conventions_count_for_no_condition():
    answer = "Margins are at 90% confidence; divide by 1.645. The 1-year file needs 65,000 people."
    assert statuses(answer, COOK) == statuses(answer, COOK, chunks=[answer]) == []


@pytest.mark.parametrize(
    "result",
    [
        {"estimate": 81797, "moe": 612, "state_fips": 17},
        [{"name": "Cook", "value": "81797", "margin_of_error": "612"}],
        {"content": [{"type": "text", "text": json.dumps(COOK)}]},
        {"a": {"b": [81797.0, 612]}},
        "Median income: $81,797 (margin $612)",
        "name,income,moe\nCook,81797,612",
        '{"data": [["B19013_001E", "B19013_001M"], ["81797", "612"], ["9',
    ],
)
def test_a_result_may_be_any_json_or_text(result):
    assert statuses("$81,797 ± $612, not $91,797", result) == ["matched", "matched", "unsupported"]


def test_a_margin_must_be_the_estimates_own():
    result = census_result(7, "county", 1, ["B15003"])
    row = dict(zip(*result["data"], strict=True))
    estimate, own, other = row["B15003_022E"], row["B15003_022M"], row["B15003_005M"]
    assert statuses(f"{estimate} ± {own}", result) == ["matched", "matched"]
    assert statuses(f"{estimate} ± {other}", result) == ["matched", "unsupported"]


@pytest.mark.parametrize(
    ("tables", "make_up"),
    [
        (["B15003"], lambda draw: f"{draw.randrange(300, 30_000):,} people"),
        (["B15003"], lambda draw: f"{draw.uniform(8, 70):.1f}% of adults"),
        (["DP03"], lambda draw: f"{draw.uniform(3, 60):.1f}% of adults"),
    ],
)
def test_made_up_figures_seldom_pass_by_chance_among_10_000_cells(tables, make_up):
    result, draw = census_result(11, "county", 200, tables), random.Random(1)
    passed = 0
    for row in result["data"][1:61]:
        passed += statuses(f"{row[0]} has {make_up(draw)}.", result) != ["unsupported"]
    assert passed <= 7


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text("0123456789.-e[{nai", max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=15,
)
pieces = [
    "0",
    "1",
    "12",
    "0.0",
    "1,234",
    "%",
    "$",
    "±",
    " in ",
    " ",
    "|",
    "\n",
    "|-|\n",
    "CV ",
    "-",
]


@given(st.lists(st.sampled_from(pieces), max_size=40).map("".join), json_values)
def test_any_answer_and_any_result_give_claims_in_order(answer, value):
    table = {"data": [["a", "b"], [value, "0"], ["12", "1234"]]}
    claims = check_claims(response_to(answer, json.dumps(value), table, TENURE))
    assert all(answer[claim.start : claim.end] == claim.text for claim in claims)
    assert all(a.end <= b.start for a, b in zip(claims, claims[1:], strict=False))  # noqa: RUF007


def test_absurd_numbers_and_nesting_do_no_harm():
    answer = f"{'9' * 5000} and 4,321"
    assert statuses(answer, "[" * 100_000, "9" * 5000, {"n": 10**400}) == ["unsupported"]


def test_importing_it_loads_no_numerical_library():
    code = "import sys, cqs.fidelity, cqs.blinding, cqs.calibration; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "pandas", "scipy", "openpyxl"} & set(loaded.stdout.split())
