"""Counties and places by name, as people write them."""

import difflib
import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from cqs.census.data import load
from cqs.census.geography import ALL, Geography, state_code, state_within
from cqs.census.problems import BadRequest, NoSuchArea
from cqs.census.source import NAME, DataRequest, Release, Source

MAX_CHOICES = 40
MAX_SUGGESTIONS = 5

_WORDS = load("vocabulary")
# The Bureau ends a name with its kind of area. A place's kind is in small letters, but for CDP.
_KIND = {
    "county": re.compile(rf" (?:{'|'.join(_WORDS['county_kinds'])})$"),
    "place": re.compile(r"(?: CDP|(?: [a-z]+)+)$"),
}
_KIND_FIRST = re.compile(r"(?:the )?(city|town|village|borough|county|parish) of (.+)", re.I)
_REMARK = re.compile(r" \(.*?\)")


class _Area(NamedTuple):
    geoid: str
    name: str  # St. Louis city, Missouri
    exact: str  # stlouiscity
    bare: str  # stlouis

    def __str__(self) -> str:
        return f"{self.name} ({self.geoid})"


def is_name(typed: str) -> bool:
    return any(character.isalpha() for character in typed)


class AreaNames:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._areas = lru_cache(maxsize=128)(self._list_areas)
        self._newest = cache(source.newest)

    def geoid(self, release: Release, level: str, typed: str, state: str | None) -> str:
        """The one area of that name, in the state if one is given here or after a comma."""
        name, within = _with_state(typed, state)
        areas = self._areas(release, level, within)
        found = _matches(name, areas)
        if len(found) == 1:
            return found[0].geoid
        if found:
            more = f"; and {len(found) - MAX_CHOICES} more" if len(found) > MAX_CHOICES else ""
            raise BadRequest(
                f"{level} {typed!r} matches {len(found)} areas: {_listed(found[:MAX_CHOICES])}"
                f"{more}. To choose one, give its code as {level}."
            )
        other = "county" if level == "place" else "place"
        if within != ALL and (found := _matches(name, self._areas(release, other, within))):
            hint = f"It is the name of a {other}: {_listed(found)}. Give that as {other}."
        elif similar := _similar(name, areas):
            hint = f"Similar names: {_listed(similar)}."
        else:
            hint = f'{level}="*" lists the names and codes.'
        where = "" if within == ALL else f" in {Geography('state', (within,))}"
        message = f"The {release} data has no {level} named {name!r}{where}. {hint}"
        raise NoSuchArea(message, level, within)

    def county(self, release: Release, typed: str, state: str | None) -> str | None:
        """The one county with just that name, such as "Cook County", if no place has it too."""
        name, within = _with_state(typed, state)
        if within == ALL or _matches(name, self._areas(release, "place", within)):
            return None
        counties = self._areas(release, "county", within)
        return next((area.geoid for area in counties if area.exact == _folded(name)), None)

    def _list_areas(self, release: Release, level: str, state: str) -> list[_Area]:
        """With those that the release lacks, so that a name never falls to a larger namesake."""
        self._source.catalogue(release, ())  # a release that is not held is an error
        names: dict[str, str] = {}
        for each in dict.fromkeys([release, self._newest("acs5") or release]):
            request = DataRequest(each, (), Geography(level, (state, ALL)))
            known = set(names.values())
            listed = self._source.columns(request)[NAME]
            names = {geoid: name for geoid, name in listed.items() if name not in known} | names
        areas = []
        for geoid, name in sorted(names.items()):
            own = name.rpartition(",")[0] or name
            bare = _KIND[level].sub("", _REMARK.sub("", own))
            areas.append(_Area(geoid, name, _folded(own), _folded(bare)))
        return areas


def _with_state(typed: str, state: str | None) -> tuple[str, str]:
    within, (name, comma, ending) = state_within(state), typed.rpartition(",")
    named_state = state_code(ending) if comma else None
    return (name, named_state) if named_state else (typed, within)


def _matches(name: str, areas: list[_Area]) -> list[_Area]:
    """An exact name wins in its own state only: Oregon City is not the city of Oregon, Ohio."""
    spellings = {_folded(name)}
    if kind_first := _KIND_FIRST.fullmatch(name.strip()):
        spellings.add(_folded(f"{kind_first[2]} {kind_first[1]}"))
    by_state: dict[str, list[_Area]] = defaultdict(list)
    for area in areas:
        if area.exact in spellings or area.bare in spellings:
            by_state[area.geoid[:2]].append(area)
    found = []
    for own in by_state.values():
        found += [area for area in own if area.exact in spellings] or own
    return found


def _similar(name: str, areas: list[_Area]) -> list[_Area]:
    folded = _folded(name)
    stem = _folded(_KIND["county"].sub("", name.strip().title()))
    close = difflib.get_close_matches(stem, {area.bare for area in areas}, cutoff=0.8)
    similar = [area for area in areas if area.bare in close or folded in area.exact]
    return sorted(similar, key=lambda area: area.bare != stem)[:MAX_SUGGESTIONS]


def _folded(name: str) -> str:
    """Without case, accents, spaces or punctuation, and with one spelling of words such as St."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("&", " and "))
    words = re.findall(r"\w+", re.sub(r"[\u0300-\u036f'’]", "", letters))
    return "".join(_WORDS["spellings"].get(word, word) for word in words)


def _listed(areas: list[_Area]) -> str:
    return "; ".join(map(str, areas))
