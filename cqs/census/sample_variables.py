"""The sample's variables: real codes, and a recipe for making up each figure."""

from typing import NamedTuple


class Count(NamedTuple):
    """A share, between `low` and `high`, of another count or else of the area's size."""

    label: str
    whole: str | None
    low: float
    high: float


class Remainder(NamedTuple):
    label: str
    whole: str
    part: str


class Percent(NamedTuple):
    label: str
    whole: str
    part: str


class Typical(NamedTuple):
    """A median or a mean, between `low` and `high` in 2024."""

    label: str
    low: float
    high: float
    decimals: int = 0
    yearly_growth: float = 1.04


POPULATION = "B01003_001E"

_DOLLARS = "in the past 12 months (in {year} inflation-adjusted dollars)"
_POVERTY = "Population for whom poverty status is determined"
_CIVILIANS = "Civilian noninstitutionalized population"
_LABOR_FORCE = "Total:!!In labor force:!!Civilian labor force:"
_COVERAGE = f"HEALTH INSURANCE COVERAGE!!{_CIVILIANS}"

RECIPES: dict[str, Count | Remainder | Percent | Typical] = {
    POPULATION: Count("Total", None, 0.94, 1.06),
    "B01002_001E": Typical("Median age --!!Total:", 33, 46, 1, 1.003),
    "B02001_001E": Count("Total:", POPULATION, 1, 1),
    "B02001_008E": Count("Total:!!Two or more races:", POPULATION, 0.04, 0.14),
    "B05002_001E": Count("Total:", POPULATION, 1, 1),
    "B05002_013E": Count("Total:!!Foreign born:", POPULATION, 0.04, 0.24),
    "B11001_001E": Count("Total:", POPULATION, 0.36, 0.43),
    "B17001_001E": Count("Total:", POPULATION, 0.96, 0.99),
    "B17001_002E": Count(
        "Total:!!Income in the past 12 months below poverty level:", "B17001_001E", 0.08, 0.19
    ),
    "B19013_001E": Typical(f"Median household income {_DOLLARS}", 56_000, 98_000),
    "B19301_001E": Typical(f"Per capita income {_DOLLARS}", 31_000, 52_000),
    "B21001_001E": Count("Total:", POPULATION, 0.75, 0.8),
    "B21001_002E": Count("Total:!!Veteran", "B21001_001E", 0.04, 0.1),
    "B23025_003E": Count(_LABOR_FORCE, POPULATION, 0.47, 0.55),
    "B23025_004E": Remainder(f"{_LABOR_FORCE}!!Employed", "B23025_003E", "B23025_005E"),
    "B23025_005E": Count(f"{_LABOR_FORCE}!!Unemployed", "B23025_003E", 0.03, 0.07),
    "B25003_001E": Count("Total:", "B11001_001E", 1, 1),
    "B25003_002E": Count("Total:!!Owner occupied", "B25003_001E", 0.52, 0.74),
    "B25003_003E": Remainder("Total:!!Renter occupied", "B25003_001E", "B25003_002E"),
    "B25064_001E": Typical("Median gross rent", 950, 1_900),
    "B25077_001E": Typical("Median value (dollars)", 210_000, 560_000),
    "DP03_0009PE": Percent(
        "EMPLOYMENT STATUS!!Civilian labor force!!Unemployment Rate", "B23025_003E", "B23025_005E"
    ),
    "DP03_0025E": Typical("COMMUTING TO WORK!!Mean travel time to work (minutes)", 19, 33, 1, 1),
    "DP03_0096PE": Percent(
        f"{_COVERAGE}!!With health insurance coverage", "S2701_C01_001E", "S2701_C02_001E"
    ),
    "DP03_0099PE": Percent(
        f"{_COVERAGE}!!No health insurance coverage", "S2701_C01_001E", "S2701_C04_001E"
    ),
    "S1501_C01_006E": Count("Total!!Population 25 years and over", POPULATION, 0.66, 0.72),
    "S1501_C01_015E": Count(
        "Total!!Population 25 years and over!!Bachelor's degree or higher",
        "S1501_C01_006E",
        0.24,
        0.46,
    ),
    "S1501_C02_015E": Percent(
        "Percent!!Population 25 years and over!!Bachelor's degree or higher",
        "S1501_C01_006E",
        "S1501_C01_015E",
    ),
    "S1701_C01_001E": Count(f"Total!!{_POVERTY}", "B17001_001E", 1, 1),
    "S1701_C02_001E": Count(f"Below poverty level!!{_POVERTY}", "B17001_002E", 1, 1),
    "S1701_C03_001E": Percent(
        f"Percent below poverty level!!{_POVERTY}", "B17001_001E", "B17001_002E"
    ),
    "S2701_C01_001E": Count(f"Total!!{_CIVILIANS}", POPULATION, 0.97, 0.99),
    "S2701_C02_001E": Remainder(f"Insured!!{_CIVILIANS}", "S2701_C01_001E", "S2701_C04_001E"),
    "S2701_C03_001E": Percent(f"Percent Insured!!{_CIVILIANS}", "S2701_C01_001E", "S2701_C02_001E"),
    "S2701_C04_001E": Count(f"Uninsured!!{_CIVILIANS}", "S2701_C01_001E", 0.04, 0.15),
    "S2701_C05_001E": Percent(
        f"Percent Uninsured!!{_CIVILIANS}", "S2701_C01_001E", "S2701_C04_001E"
    ),
}
