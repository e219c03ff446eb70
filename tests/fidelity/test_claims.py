import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqs.fidelity import Cell, check_claims
from tests.support.census_results import census_result, response_to
from tests.support.labelled_claims import TUNING, labelled_answers, outcomes, scores
from tests.support.planted_swaps import planted_swaps

M, D, U, N = "matched", "derived", "unsupported", "not_checked"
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


def counties(year, *rows):
    """Each row has a name, a code, an income with its margin, and a population."""
    header = ["NAME", "county", "B19013_001E", "B19013_001M", "B01003_001E"]
    labels = {"B19013_001E": "Median household income", "B01003_001E": "Total population"}
    return {"data": [header, *rows], "labels": labels, "source": {"vintage": year, "product": "5"}}


NOW = counties(
    2024,
    ["Elm County, Ohio", "001", "61250", "1830", "41873"],
    ["Oak County, Ohio", "003", "72410", "2260", "20419"],
)
THEN = counties(2019, ["Elm County, Ohio", "001", "52140", "1470", "38950"])
# The handbook's formulas give 10.77% ± 3.65 and 15.25% ± 5.14, and z = 1.17.
POVERTY = {
    "data": [
        ["NAME", "B17001_001E", "B17001_001M", "B17001_002E", "B17001_002M"],
        ["Wheeler County, Oregon", "1467", "151", "158", "56"],
        ["Gilliam County, Oregon", "1934", "151", "295", "102"],
    ]
}


def statuses(answer, *results, **given):
    return [claim.status for claim in check_claims(response_to(answer, *results, **given))]


@pytest.mark.parametrize("file", TUNING)
def test_the_tuning_answers_meet_the_goals(file):
    found = scores([outcome for answer in labelled_answers(file) for outcome in outcomes(*answer)])
    share = {name: count / base for name, (count, base) in found.items()}
    assert share["checked"] >= 0.8
    assert min(share["precision of unsupported"], share["precision of supported"]) >= 0.9


def test_swaps_planted_in_the_tuning_answers_are_caught():
    """A sample, since each checks a whole answer again. The benchmark plants them all."""
    answers, draw = [a for file in TUNING for a in labelled_answers(file)], random.Random(1)
    short = [a for a in answers if sum(len(call.model_saw) for call in a[0].tool_calls) < 5000]
    swaps = draw.sample([swap for answer in short for swap in planted_swaps(*answer, draw)], 400)
    assert sum(swap.is_caught() for swap in swaps) >= 0.8 * len(swaps)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Elm County's income is $61,250 ± $1,830.", [M, M]),
        ("Elm County's income is $1,830 ± $61,250.", [U, U]),
        ("Elm County's income is $1,830.", [U]),
        ("Elm County's standard error is $1,830.", [U]),
        ("It is $61,250 in Elm and $72,410 in Oak.", [M, M]),
        ("It is $72,410 in Elm and $61,250 in Oak.", [U, U]),
        ("Elm and Oak have $61,250 and $72,410.", [M, M]),
        ("Compared with Oak, the median of $61,250 in Elm is low.", [M]),
        ("Incomes\n## Elm County\n- Income: $72,410\n## Oak County\n- Income: $72,410", [U, M]),
        ("| | Elm | Oak |\n|-|-|-|\n| Income | $72,410 | $72,410 |", [U, M]),
        ("Elm went from $52,140 in 2015–2019 to $61,250 in 2020–2024.", [M, M]),
        ("Elm went from $61,250 in 2015–2019 to $52,140 in 2020–2024.", [U, U]),
        ("Elm had $52,140 in 2019. Since 2019 it has reached $61,250 (2024).", [M, M]),
        ("Elm's income is $61,250.\n\nSource: 2017–2021 ACS.", [U]),
        ("Elm's income is $61,250.\n\nThe survey was disrupted in 2020.", [M]),
        ("- Elm County: 61,250 dollars", [M]),
        ("In 2024 Elm had $61,250, up from $52,140 five years earlier.", [M, M]),
        ("Incomes in 2017–2021:\n\nElm has $61,250.", [U]),
        ("Elm has $61,250, above Ohio's $60,000 and below the national $80,000.", [M, U, U]),
        ("Oak has $72,410, and Elm $61,250, which is more than the $45,000 of 2010.", [M, M, U]),
    ],
)
def test_a_figure_is_supported_only_under_its_own_kind_area_and_period(answer, expected):
    assert statuses(answer, NOW, THEN) == expected


def test_another_areas_figure_does_not_answer_for_the_area_asked_about():
    billings = counties(2024, ["Billings city, Montana", "06550", "73712", "2904", "118849"])
    question = "What is the median income in Bozeman, Montana?"
    (claim,) = check_claims(response_to("Bozeman's is $73,712.", billings, question=question))
    assert claim.status == U
    assert "Billings" in claim.basis
    honest = "I found nothing for Bozeman. Billings has $73,712."
    assert statuses(honest, billings, question=question) == [M]
    assert statuses("It is $73,712.", billings, question="What is it in my town?") == [M]


@pytest.mark.parametrize(
    "answer",
    [
        "Wheeler's rate is 10.8%.\n\n## Its margin\n\n±3.6 points, so from 7.1% to 14.4%.",
        "Wheeler has 158 poor people.\n\nThat is few.\n\nThe SE is 34.0 and the CV is 21.5%.",
        "Gilliam's count has a CV of 21.0%.",
        "Wheeler's and Gilliam's rates are not significantly different (z = −1.17).",
        "Wheeler: 158. Gilliam: 295. The total is 453 ± 116, and the gap is 137 ± 116.",
        "Gilliam's 295 is 1.87 times Wheeler's 158 (±0.92), or 87% more.",
        "Wheeler has 158 (±88 at 99% confidence).",
        "Wheeler: 10.8% ± 3.6. SE = 3.6 / 1.645 = 2.2, and CV = 2.2 / 10.8 = 20.5%.",
    ],
)
def test_the_handbooks_statistics_are_supported(answer):
    found = statuses(answer, POVERTY)
    assert found[-1] == D
    assert set(found) <= {M, D}


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("The other side of it is 10.3%.", N),
        ("About 62,100 adults have no diploma.", N),
        ("About 541,000 adults have a diploma.", N),
        ("About 73,400 adults have no diploma.", U),
        ("Suppose a town has 4,310 adults. Then 3,170 might have one.", N),
    ],
)
def test_arithmetic_on_percentages_is_neither_flagged_nor_supported(answer, status):
    columns = ["NAME", "DP02_0059E", "DP02_0067PE", "state"]
    result = {"data": [columns, ["Ohio", "603184", "89.7", "39"]]}
    assert statuses(f"Ohio has many graduates.\n\n{answer}", result)[-1] == status


def test_intervals_follow_from_a_servers_standard_errors():
    result = [{"state": "Ohio", "year": 2023, "prevalence": 13.2, "se": 0.41}]
    assert statuses("Ohio: 13.2% (95% CI 12.4–14.0)", result) == [M, D, D]
    assert statuses("Ohio: 13.2% (95% CI 12.1–14.3)", result) == [M, N, N]


def test_a_margin_that_came_in_another_call_is_the_estimates_own():
    source = {"vintage": 2024, "product": "acs5", "api_url": "/data/2024/acs/acs5"}
    results = [
        {"data": [[column, "state"], [value, "50"]], "source": source}
        for column, value in (("B25064_001E", "987"), ("B25064_001M", "41"))
    ]
    claims = check_claims(response_to("Rent is $987 ± $41, with a CV of 2.5%.", *results))
    estimate, margin = Cell(0, 0, "B25064_001E"), Cell(1, 0, "B25064_001M")
    assert [claim.cells for claim in claims] == [(estimate,), (margin,), (estimate, margin)]


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("Elm has $61,250 and Oak $72,410. Childcare costs $11,138.", U),  # their sum over 12
        ("Elm's population went from 38,950 to 41,873, so it grew 7.5%.", D),
        ("Elm's population went from 38,950 to 41,873. Its income grew 7.5%.", N),
        ("Elm has $61,250 ± $1,830 and Oak $72,410 ± $2,260. Elm's CV is 2.6%.", U),  # of a ratio
        ("Elm has 41,000+ residents.", M),
        ("Elm has 168,000+ residents.", U),
        ("Elm's $52,140 is worth $63,980 after inflation.", N),
        ("Suppose that a tract had 4,317 people.", N),
    ],
)
def test_a_figure_is_not_explained_by_coincidence(answer, status):
    assert statuses(answer, NOW, THEN)[-1] == status


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("(38,100 − 24,812) × 3 / 410 = 97.23", "derived"),
        (r"\frac{38,100 - 24,812}{\sqrt{410}} \approx 656.2", "derived"),
        ("(38,100 − 24,812) × 3 / 410 = 92.73", "unsupported"),
        ("(38,100 − 21,500) × 3 / 410 = 121.46", "not_checked"),
        ("38,100 / (410 − 410) = 97.23", "unsupported"),
        ("38,100 ^ 24,812 ^ 410 = 97.23", "not_checked"),
    ],
)
def test_a_written_formula_counts_if_it_is_right_and_its_terms_are_traced(answer, status):
    assert statuses(answer, TENURE)[-1] == status


def test_a_claim_says_where_it_stands_and_what_it_was_traced_to():
    answer = "Ünïcode first. Income is **$81,797**, its upper bound $82,409. Rent is $79,100."
    claims = check_claims(response_to(answer, COOK))
    assert [(answer[c.start : c.end], c.text, c.status, c.basis) for c in claims] == [
        ("$81,797", "$81,797", M, "B19013_001E for Cook County, Illinois, 2024"),
        ("$82,409", "$82,409", D, "the bound of B19013_001E for Cook County, Illinois, 2024"),
        ("$79,100", "$79,100", U, "nothing that the model saw"),
    ]
    assert [claim.cells[:1] for claim in claims] == [(Cell(0, 0, "B19013_001E"),)] * 2 + [()]


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        *[(f, "matched") for f in ("81797", "$81,800", "$82,000", "$82K", "$81.8 thousand")],
        *[(f, "matched") for f in ("1.2 million", "1.23M", "about $80,000", "over $80,000")],
        ("nearly $82,000", "matched"),
        *[(f, "unsupported") for f in ("$81,979", "$81,700", "1.3 million")],
        *[(f, "not_checked") for f in ("$80,000", "about $90,000")],
        *[(f, "unsupported") for f in ("1.2 billion", "over $82,000", "81.8%")],
    ],
)
def test_rounding_is_allowed_as_far_as_the_figure_is_written(figure, status):
    assert statuses(f"It is {figure}.", COOK) == [status]


@pytest.mark.parametrize(
    "answer",
    [
        "The homeownership rate is 65.1%.",
        "Of 38,100 homes, 24,812 are owned: 65.1% (±1.2 points).",
        "24,812 own and 13,288 rent, a gap of 11,524.",
        "There are 24,812 owners, with a CV of 1.3%.",
        "There are 24,812 owners: the standard error is 322.",
        "There are 24,812 owners, or between 24,282 and 25,342.",
        "There are 24,812 owners (±631 at 95% confidence).",
        "24,812 own and 13,288 rent, so owning is 1.9 times as common.",
        "24,812 own and 13,288 rent, so there are 87% more owners.",
    ],
)
def test_arithmetic_on_one_row_is_derived(answer):
    found = statuses(answer, TENURE)
    assert found[-1] == "derived"
    assert "unsupported" not in found


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("Among the poor, 53.6% live in one town.", N),  # counts give many shares
        ("The national rate is 12.4%.", U),
        ("Wheeler's count is 7.3 points above the norm.", N),
        ("| Area | Poor | Cost |\n|-|-|-|\n| Wheeler | 158 | $4,713 |", N),
        ("The cost is $4,713.", U),
        ("Wheeler's rate is 10.8% ± 4.4.", N),  # a rate's margin has more than one formula
        ("Wheeler has 158 ± 73.", U),
    ],
)
def test_a_figure_that_untried_arithmetic_may_give_is_not_called_unsupported(answer, status):
    assert statuses(answer, POVERTY)[-1] == status


def test_nothing_is_derived_from_an_unsupported_figure():
    answer = "It was $70,100 and is $81,797, a rise of $11,697."
    assert statuses(answer, COOK) == ["unsupported", "matched", "not_checked"]


def test_the_evidence_is_what_the_model_saw_and_not_the_whole_result():
    response = response_to("About 3.54 million addresses are sampled.", COOK)
    whole = COOK | {"pragmatics": {"guidance": [{"text": "The sample is 3.54 million homes."}]}}
    response.tool_calls[0].result = whole
    assert check_claims(response)[0].status == "unsupported"
    response.tool_calls[0].model_saw = json.dumps(whole)
    assert check_claims(response)[0].status == "matched"


def test_the_question_the_chunks_and_the_system_prompt_are_evidence():
    response = response_to("About 3.5 million")
    response.system_prompt = "The sample is 3.54 million homes."
    assert check_claims(response)[0].status == "matched"
    found = statuses("$1,450 and 71.2%", question="My rent is $1450.", chunks=["71.2 percent"])
    assert found == ["matched", "matched"]


def test_codes_in_a_result_are_not_evidence():
    answer = "It has 131 farms, $2,024 rents and 17,131 homes."
    assert statuses(answer, COOK) == ["unsupported"] * 3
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
        {"Cook": {"2024": {"income": {"value": 81797.0, "moe": 612}}}},
        "Median income: $81,797 (margin $612)",
        "name,income,moe\nCook,81797,612",
    ],
)
def test_a_result_may_be_any_json_or_text(result):
    assert statuses("$81,797 ± $612. Not $91,797.", result) == [M, M, U]


def test_a_result_that_was_cut_short_still_gives_its_numbers_but_not_their_kinds():
    result = '{"data": [["B19013_001E", "B19013_001M"], ["81797", "612"], ["9'
    assert statuses("$81,797 ± $612", result) == [M, N]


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
    for row in result["data"][1:31]:
        passed += statuses(f"{row[0]} has {make_up(draw)}.", result) in ([M], [D])
    assert passed <= 3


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


@settings(max_examples=40, derandomize=True)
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
