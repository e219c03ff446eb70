import pytest

from cqs.fidelity.figures import find_figures


def texts(answer):
    return [answer[figure.start : figure.end] for figure in find_figures(answer)]


@pytest.mark.parametrize(
    "text",
    [
        "The 2019-2023, 2020–24 and 2024 releases, as of July 1, 2023 or 2023-12-07.",
        "Use ACS-5 or acs1: the 5-year, 1- and 3-year files cover 60 months.",
        "Tables B19013, S1701, DP03, C17002 and B19013_001E; rule ACS-MOE-001.",
        "FIPS 17031 (state 17, county 031), GEOID 0500000US17031, ZIP code 60614.",
        "Census Tracts 8001.02, 8002 and 8003.01, block group 2.",
        'Call it with `state=36`, `for=place:51000` or {"county": "119"}.',
        "State FIPS: **48**, county FIPS code: `301`, place code is 35000.",
        "1. First\n12. Twelfth\n3) Third\n## 4. Fourth\n### 2.1 Method\n**10.** Tenth",
        "See chapter 8, page 47, pp. 55-57, Table 3.1 and [12].",
        "There are 3 options for 8th graders, COVID-19 aside.",
        "Adults 25 years and over, ages 18-64, 65+, under 18, 5 to 17, 19-64, aged 16 or older.",
        "Incomes of $50,000 to $74,999 or $200,000 or more, for a family of 4.",
        "Paying 30% or more, over 30% of income, or below 200% of the federal poverty line.",
        "Cases per 100,000 or per 1,000; multiply: x × 100.",
        "A 90% confidence level, 90 percent CI, significant at 95%, p < 0.05, 1.645 or 1.96.",
        "MOE (90%) is given. The confidence level is 90%.",
        "The 1-year file needs 65,000 people and the supplement 20,000.",
        "A CV under 12% is good, CV 15-30% is fair, and the 40% reliability threshold is the end.",
        "The API returned -666666666 and -555,555,555.",
        "See https://api.census.gov/data/2024/acs/acs5?get=NAME&for=tract:8001&x=12345 for more.",
        "| Tract | FIPS | Year | Rank |\n|--|--|--|--|\n| 8001.02 | 17031 | 2024 | 14 |",
        "| Item | Value |\n|--|--|\n| County FIPS | 119 |\n| GEOID | 36119 |",
    ],
)
def test_names_and_conventions_claim_nothing(text):
    assert texts(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is **$81,797** (±$612).", ["$81,797", "$612"]),
        ("About $1.2 million, or 3.5M, or $57K.", ["$1.2 million", "3.5M", "$57K"]),
        ("Between 12-15% and 7.5 percent.", ["12", "15%", "7.5 percent"]),
        ("Loving County has 64 residents, 7 households and 2,020 cattle.", ["64", "7", "2,020"]),
        ("Some 2019 people live there.", ["2019"]),
        ("The median age is 38 years, or 38.4.", ["38", "38.4"]),
        ("Median age: 41", ["41"]),
        ("90% of homes are owned, and the CV is 15%.", ["90%", "15%"]),
        ("Poverty is under 15% here.", ["15%"]),
        ("The 1-year file needs 50,000 people.", ["50,000"]),
        ("The median is $65,000.", ["$65,000"]),
        ("The estimate is 0 (±13).", ["0", "13"]),
        ("Tract 12 has 4,120 people and tract 14 has 380.", ["4,120", "380"]),
        ("It was 14.2% and over the years fell.", ["14.2%"]),
        ("It was 412 and more than that later.", ["412"]),
        ("SE = 612/1.645 = 372", ["612", "372"]),
        ("152/1553 = 9.8%", ["152", "1553", "9.8%"]),
        ("| County | Homes |\n|--|--|\n| Loving | 8 |\n| Tract 12 | 431 |", ["8", "431"]),
        (
            "| Item | Value |\n|--|--|\n| Median age | 41 |\n| Tract population | 873 |",
            ["41", "873"],
        ),
        ("Nearly 1 in 5 people.", ["1 in 5"]),
        (r"$$CV = \frac{372}{81{,}797} = 0.45\%$$", ["372", "81{,}797", r"0.45\%"]),
    ],
)
def test_quantities_are_claims(text, expected):
    assert texts(text) == expected


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("The median is 81,797", "estimate"),
        ("81,797 ± 612", "margin"),
        ("It has a CV of 0.45%", "cv"),
        ("It lies between 81,185 and 82,409", "estimate bound"),
        ("81,797 (+/- 612)", "margin"),
        ("The margin of error at 90% confidence is 612", "estimate margin"),
        ("It has a $612 margin of error", "estimate margin"),
        ("| Area | 90% MOE |\n|-|-|\n| A | 612 |", "margin"),
        ("| Area | Income (± MOE) |\n|-|-|\n| A | 81,797 |", "estimate margin"),
        ("Given the margin, the true value is 81,797", "estimate margin"),
        ("CV = (612 / 1.645) / 81,797 × 100 = 0.45%", "estimate cv"),
        ("Standard error: $612 / 1.645 = $372", "estimate se"),
    ],
)
def test_the_words_around_a_figure_give_its_kind(text, kind):
    assert find_figures(text)[-1].kinds == set(kind.split())
