"""Which guidance bears on a request: topics from its parameters and from what came back."""

import re
from dataclasses import replace

from cqs.census import cells
from cqs.census.geography import Geography
from cqs.census.lookup import Figures, look_up
from cqs.census.problems import CensusProblem, NoRows, NoSuchRelease, Unavailable
from cqs.census.source import NAME, DataRequest, Release, Source, margin_of

# A margin of a quarter of its estimate is a coefficient of variation of 15%.
WIDE_MARGIN = 0.25
# With fewer residents the margin rests on so few interviews that a narrow one proves nothing.
TINY_POPULATION = 1_000
# The total, or for downloads without it, the civilians outside institutions.
_POPULATIONS = ("B01003_001E", "DP03_0095E")

_PRODUCT_TOPICS = {
    "acs5": ["period_estimate", "5-year"],
    "acs1": ["population_threshold", "1yr_acs", "1-year"],
}
_LEVEL_TOPICS = {"tract": ["tract", "small_area", "block_group"], "place": ["place"]}
_SUBJECTS = {
    "poverty": r"poverty",
    "income": r"^(?!.*poverty).*(income|earnings)",
    "health_insurance": r"health insurance|insured",
    "employment": r"employment status|labor force|unemploy",
    "race": r"\braces?\b|hispanic|latino|\b(white|black|asian|american|native|islander) alone",
    "housing": r"^b25|housing unit|housing tenure|selected housing|gross rent",
}
_SUPPRESSED = {cells.NOT_COMPUTED, cells.MARGIN_NOT_COMPUTED, cells.NOT_SHOWN}
_BOUNDED = (cells.TOP_CODED, cells.BOTTOM_CODED, cells.OPEN_ENDED)
# Independent cities, and the counties that share a name with one.
_INDEPENDENT_CITY = re.compile(
    r"(Baltimore|St\. Louis) (city|County), (Maryland|Missouri)|Carson City, Nevada"
    r"|(.* city|(Fairfax|Franklin|Richmond|Roanoke) County), Virginia"
)


def topics_for_figures(request: DataRequest, figures: Figures, source: Source) -> list[str]:
    """A new rule needs a topic that no released pack matches, and the order must stay, or a run
    in progress would get other guidance than it began with."""
    topics = ["margin_of_error", "reliability", *_PRODUCT_TOPICS[request.release.product]]
    if _has_tiny_area(request, figures, source):
        topics.append("few_residents")
    topics += _geography_topics(request.geography)
    if request.release.year in (2009, 2010):
        topics.append("break_in_series")
    if request.release.year == 2020:
        topics.append("disrupted_year")

    described = [f"{code} {v.concept} {v.label}".lower() for code, v in figures.variables.items()]
    for topic, pattern in _SUBJECTS.items():
        if any(re.search(pattern, text) for text in described):
            topics.append(topic)
    if any("dollars" in text for text in described):
        topics += ["dollar_values", "inflation"]

    values = {v for code in figures.variables for v in figures.columns[code] if not v.isdigit()}
    if cells.CONTROLLED in values:
        topics.append("controlled_estimate")
    if any(value.startswith(_BOUNDED) for value in values):
        topics.append("top_coded")
    if values & _SUPPRESSED:
        topics.append("suppression")
    local = request.geography.level in ("county", "place")
    if local and (values & _SUPPRESSED or _has_wide_margin(figures)):
        topics.append("small_area")

    names = figures.columns[NAME]
    if local and any(map(_INDEPENDENT_CITY.fullmatch, names)):
        topics.append("independent_city")
    if len(names) > 1:
        topics.append("comparison")
    return topics


def topics_for_problem(
    problem: CensusProblem, release: Release, geography: Geography | None = None
) -> list[str]:
    """What would explain the failure. A malformed call or an outage has no such explanation."""
    if isinstance(problem, NoSuchRelease):
        return ["2020_1yr" if release == Release("acs1", 2020) else "release_schedule"]
    if isinstance(problem, NoRows) and geography:
        below_state = geography.level not in ("us", "state")
        threshold = _PRODUCT_TOPICS["acs1"] if release.product == "acs1" and below_state else []
        return threshold + _geography_topics(geography)
    return []


def _geography_topics(geography: Geography) -> list[str]:
    by_county = "county" in geography.parts
    connecticut = ["connecticut"] if by_county and geography.parts["state"] == "09" else []
    return _LEVEL_TOPICS.get(geography.level, []) + connecticut


def _has_tiny_area(request: DataRequest, figures: Figures, source: Source) -> bool:
    """An outage is passed on: the same request must not get different guidance by chance."""
    if request.release.product == "acs1" or request.geography.level in ("us", "state"):
        return False
    for code in _POPULATIONS:
        try:
            own = (
                figures
                if code in figures.variables
                else look_up(source, replace(request, variables=(code,)))
            )
        except Unavailable:
            raise
        except CensusProblem:
            continue
        return any(cell.isdigit() and int(cell) < TINY_POPULATION for cell in own.columns[code])
    return False


def _has_wide_margin(figures: Figures) -> bool:
    return any(
        cells.NUMBER.fullmatch(estimate)
        and cells.NUMBER.fullmatch(margin)
        and float(margin) > WIDE_MARGIN * abs(float(estimate))
        for code in figures.variables
        if code.endswith("E") and margin_of(code) in figures.variables
        for estimate, margin in zip(
            figures.columns[code], figures.columns[margin_of(code)], strict=True
        )
    )
