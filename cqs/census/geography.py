"""The areas that a request names, from codes as models and people write them."""

import re
from dataclasses import dataclass

from cqs.census.data import STATES
from cqs.census.problems import BadRequest

ALL = "*"
WIDTHS = {"us": 1, "state": 2, "county": 3, "place": 5, "tract": 6}
# The codes that make up an area's GEOID at each level. The nation's one code is 1, as in the API.
PARTS = {
    "us": ("us",),
    "state": ("state",),
    "county": ("state", "county"),
    "place": ("state", "place"),
    "tract": ("state", "county", "tract"),
}
NATION = "1"
SUMMARY_LEVELS = {"us": "010", "state": "040", "county": "050", "place": "160", "tract": "140"}

_NATION_NAMES = {"us", "usa", "unitedstates"}
_TRACT_NUMBER = re.compile(r"([0-9]{1,4})\.([0-9]{2})")
_TRACT_NAME = re.compile(r"(?:census )?tract ([0-9]{1,4})(?:\.([0-9]{2}))?", re.IGNORECASE)


def _squeezed(name: str) -> str:
    return re.sub(r"[\s.,]", "", name.casefold())


_STATE_CODES = {_squeezed(name): code for code, names in STATES.items() for name in names}
_STATE_CODES["washingtondc"] = "11"


@dataclass(frozen=True)
class Geography:
    level: str
    codes: tuple[str, ...]  # one for each of PARTS[level]; the last ones may be ALL

    @classmethod
    def of(cls, level: str, geoid: str) -> "Geography":
        return cls(level, tuple(geoid[span] for span in spans(level).values()))

    @classmethod
    def all(cls, level: str) -> "Geography":
        return cls(level, (ALL,) * len(PARTS[level]))

    @property
    def parts(self) -> dict[str, str]:
        return dict(zip(PARTS[self.level], self.codes, strict=True))

    @property
    def prefix(self) -> str:
        """What the GEOID of every area asked for begins with."""
        return "".join(self.codes).rstrip(ALL)

    def __str__(self) -> str:
        if self.level == "us":
            return "the United States"
        return ", ".join(
            f"state {code} ({STATES[code][1]})"
            if part == "state" and code != ALL
            else f"{part} {code}"
            for part, code in self.parts.items()
        )


def spans(level: str) -> dict[str, slice]:
    """Where each code stands in a GEOID of this level."""
    found, start = {}, 0
    for part in PARTS[level]:
        found[part] = slice(start, start + WIDTHS[part])
        start += WIDTHS[part]
    return found


def geo_id(level: str, geoid: str) -> str:
    """The long form that the variable GEO_ID holds."""
    return f"{SUMMARY_LEVELS[level]}0000US{'' if level == 'us' else geoid}"


def state_code(name: str) -> str | None:
    """From a state's name or postal code."""
    return _STATE_CODES.get(_squeezed(name))


def state_within(state: str | None) -> str:
    """The code of the state that an argument names, or ALL."""
    return parse_geography(state).parts.get("state", ALL)


def parse_geography(
    state: str | None = None,
    county: str | None = None,
    place: str | None = None,
    tract: str | None = None,
) -> Geography:
    """Tract outranks place, place county, and county state; none at all is the nation."""
    typed = {"state": state, "county": county, "place": place, "tract": tract}
    if state and _squeezed(state) in _NATION_NAMES:
        typed["state"] = None
    level = next((part for part in reversed(typed) if typed[part]), None)
    if level is None:
        return Geography("us", (NATION,))

    codes: dict[str, str] = {}
    for part in PARTS[level]:
        for name, code in _codes(part, typed[part] or ALL).items():
            if codes.setdefault(name, code) not in (code, ALL):
                raise BadRequest(
                    f"{part} {typed[part]} is in {name} {code}, but {name} is {codes[name]}. "
                    "Make the two agree."
                )
            codes[name] = code

    if codes["state"] not in (*STATES, ALL):
        raise BadRequest(_no_such_state(codes["state"]))
    geography = Geography(level, tuple(codes[part] for part in PARTS[level]))
    if level == "tract" and codes["state"] == ALL:
        raise BadRequest("tract needs one state. Give state as well.")
    if ALL in geography.prefix:
        missing = "state" if codes["state"] == ALL else "county"
        raise BadRequest(f"A code within a {missing} needs one {missing}. Give {missing} as well.")
    return geography


def _codes(part: str, typed: str) -> dict[str, str]:
    """The part's padded code, and those of the enclosing areas too if it is a whole GEOID."""
    if typed == ALL:
        return {part: ALL}
    if part == "state" and (code := state_code(typed)):
        return {part: code}
    if part == "tract" and (
        number := _TRACT_NUMBER.fullmatch(typed) or _TRACT_NAME.fullmatch(typed)
    ):
        typed = "".join(number.groups("00"))
    if re.fullmatch("[0-9]+", typed):
        if len(typed.lstrip("0")) <= WIDTHS[part]:
            return {part: typed.lstrip("0").zfill(WIDTHS[part])}
        whole = spans(part)[part].stop
        if len(typed) in (whole - 1, whole):
            return {name: typed.zfill(whole)[span] for name, span in spans(part).items()}
    if part == "state":
        raise BadRequest(_no_such_state(typed))
    raise BadRequest(
        f"{part} must be a name or a FIPS code of {WIDTHS[part]} digits, not {typed!r}. "
        f'{part}="*" lists the names and codes.'
    )


def _no_such_state(typed: str) -> str:
    return (
        f"There is no state {typed!r} in the ACS. Give one FIPS code, postal code or name, "
        '"*" for all states, or no state for the nation.'
    )
