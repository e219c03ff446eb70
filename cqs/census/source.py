"""What every source of figures provides, and the words that they share."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from cqs.census.geography import Geography

DEFAULT_YEAR = 2024
DEFAULT_PRODUCT: Final = "acs5"
PRODUCTS = {"acs1": "1-year", "acs5": "5-year"}
NAME = "NAME"
GEO_ID = "GEO_ID"
DETAILED, SUBJECT, PROFILE = "", "/subject", "/profile"
VARIABLE_CODE = re.compile(r"(?:[BC]|S|DP)[0-9]{2,6}[A-Z]{0,3}(?:_C[0-9]{2})?_[0-9]{3,4}P?[EM]")

Column = dict[str, str]  # GEOID -> cell, written as a data.census.gov download writes it


class Release(NamedTuple):
    product: str
    year: int

    def __str__(self) -> str:
        return f"{self.year} {self.product}"

    @property
    def period(self) -> str:
        return f"{self.year - 4}-{self.year}" if self.product == "acs5" else str(self.year)


class Variable(NamedTuple):
    label: str
    concept: str  # the title of its table; empty if unknown


@dataclass(frozen=True)
class DataRequest:
    release: Release
    variables: tuple[str, ...]
    geography: Geography


class Source(Protocol):
    origin: str

    def newest(self, product: str) -> Release | None:
        """The latest release of this product that has figures here."""

    def catalogue(
        self, release: Release, codes: Sequence[str] | None = None
    ) -> Mapping[str, Variable]:
        """A release's variables, or at least the part that would hold these codes."""

    def columns(self, request: DataRequest) -> dict[str, Column]:
        """NAME and each variable, all known to exist, for those areas that have them."""


def table_of(code: str) -> str:
    return code.partition("_")[0]


def dataset_of(code: str) -> str:
    """The end of the API's address for this variable's kind of table."""
    return PROFILE if code.startswith("DP") else SUBJECT if code.startswith("S") else DETAILED


def margin_of(estimate: str) -> str:
    return estimate[:-1] + "M"
