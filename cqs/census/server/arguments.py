"""The tools' arguments, read as loosely as models write them while the meaning is certain."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from cqs.census.geography import parse_geography
from cqs.census.names import AreaNames, is_name
from cqs.census.problems import BadRequest
from cqs.census.source import DEFAULT_PRODUCT, DEFAULT_YEAR, DataRequest, Release
from cqs.files.validation import AnyCase

MAX_ITEMS = 1_000
MAX_PROBLEMS_SHOWN = 3


def _as_list(value: Any) -> Any:
    """Items may come in one string, separated by commas."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        return value
    parts = (part.strip(" \t\n\"'[]") for item in items for part in re.split("[,;]", item))
    return [part for part in parts if part]


def _whole_number(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Code = Annotated[Short | None, BeforeValidator(_whole_number)]
Items = Annotated[list[Short], Field(min_length=1, max_length=MAX_ITEMS), BeforeValidator(_as_list)]


class Arguments(BaseModel):
    # An ignored `zip` or `city` would return the nation's figure as if it were that area's.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @classmethod
    def parse(cls, given: dict[str, Any]) -> Self:
        try:
            return cls.model_validate({k: v for k, v in given.items() if v not in (None, "")})
        except ValidationError as error:
            problems = [
                f"{str(problem['loc'][0])[:60]}: "
                + ("no such argument" if problem["type"] == "extra_forbidden" else problem["msg"])
                for problem in error.errors()[:MAX_PROBLEMS_SHOWN]
            ]
            names = ", ".join(cls.model_fields)
            raise BadRequest(f"{'; '.join(problems)}. The arguments are: {names}.") from None


class ReleaseArguments(Arguments):
    year: int = Field(DEFAULT_YEAR, ge=1000, le=9999)
    product: Annotated[Literal["acs5", "acs1"], AnyCase] = DEFAULT_PRODUCT

    @property
    def release(self) -> Release:
        return Release(self.product, self.year)


class DataArguments(ReleaseArguments):
    variables: Items
    state: Code = None
    county: Code = None
    place: Code = None
    tract: Code = None

    def with_codes(self, names: AreaNames) -> Self:
        """With a code in place of a county's or a place's name."""
        level = "place" if self.place and not self.tract else "county"
        typed = self.place if level == "place" else self.county
        if not typed or not is_name(typed):
            return self
        if level == "place" and (county := names.county(self.release, typed, self.state)):
            given = (self.county or county).zfill(3)
            if county.endswith(given) or names.county(self.release, given, county[:2]) == county:
                return self.model_copy(update={"county": county, "place": None})
        return self.model_copy(update={level: names.geoid(self.release, level, typed, self.state)})

    def request(self) -> DataRequest:
        codes = tuple(dict.fromkeys(code.upper() for code in self.variables))
        geography = parse_geography(self.state, self.county, self.place, self.tract)
        return DataRequest(self.release, codes, geography)


def canonical_data_arguments(given: dict[str, Any]) -> dict[str, Any]:
    """One spelling for all that mean the same request, such as the states 6, "06" and "CA"."""
    try:
        request = DataArguments.parse(given).request()
    except BadRequest:
        return given
    areas = {} if request.geography.level == "us" else request.geography.parts
    return {"variables": list(request.variables), **request.release._asdict(), **areas}


class ExploreArguments(ReleaseArguments):
    concept: Short


class GuidanceArguments(Arguments):
    topics: Items
    domain: Short | None = None
