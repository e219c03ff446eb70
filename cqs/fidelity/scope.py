"""Which areas and periods an answer gives a figure to."""

import re
from functools import cache, lru_cache

from cqs.fidelity.evidence import DataRow
from cqs.fidelity.figures import Figure

FEW_ROWS = 12  # a result this short was asked for row by row

_ALSO_CALLED = {"United States": "U.S. national nationally nationwide nation Americans"}
_ALSO_CALLED |= {"District of Columbia": "DC D.C.", "New York city": "NYC"}
_KIND_OF_AREA = re.compile(r"(?: (?:County|Parish|Borough|City|CDP|Metro Area|[a-z(]\S*))+$|[-/].*")
_YEARS = re.compile(r"\b(20[0-3]\d)(?: ?[-–‑] ?(?:20)?(\d\d))?\b(?![ -]*(?:infl|dol|\$))")
_ASIDE = re.compile(
    r"(?i)\b(?:since|by|next \w+) \(?20[\d–-]+|\b(?:compared|relative|unlike) [^,]*, "
)
_DATES_DATA = re.compile(r"(?i)\bacs|survey|\d-year|year\W+20|vintage|period|source|\bdata\b|^[#|]")
_PANDEMIC_YEAR = re.compile(r"(?<![-–])2020(?![-–]| ACS)")
_SENTENCE_END = re.compile(r"\n|\. (?=[A-Z])")
_UNDATED = re.compile(r"years? (?:before|earlier|ago)|(?:previous|prior) (?:year|period)")
_PROPER_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}|(?<=\bin )[a-z]{3,}")
_A_PLACE = re.compile(
    r"\b(?:[Nn]ation\w*|U\.S\b|(?i:(?:state|city|county)wide)"
    r"|(?!Bureau)[A-Z][a-z]+(?=['’]s| as a whole| \(\W?\d)"
    r"|(?:(?<=\bin )|(?<=\bthe ))(?!Census)[A-Z][a-z]+)"
)
_POINTS_ELSEWHERE = re.compile(
    r"(?i)\b(?:from|vs|versus|than|against|compar\w+|earlier|later|ago|previous\w*|prior|now|both"
    r"|other|to|state(?:wide)?|countywide|citywide|the (?:county|city|metro)|nation\w*)\b|[→=]"
)


class Scope:
    def __init__(self, rows: list[DataRow], question: str, answer: str) -> None:
        self.of, self._areas_in = cache(self._of), cache(self._find_areas)
        text, sizes = f" {_key(question)} {_key(answer)} ", {row.call: row.index for row in rows}
        exact = set(re.findall(r"(?<![\d.])(?!20\d\d\b)\d{4,}", answer.replace(",", "")))
        self.aliases: dict[str, set[str]] = {}
        # Among thousands of areas, "Bureau" or "Grant" alone is more often just a word.
        written, quoted = f"{question} {answer if len(rows) < 300 else ''}", []
        for row in rows:
            is_quoted = sizes[row.call] < FEW_ROWS or exact & set(map(str, row.fields.values()))
            quoted += [row] if is_quoted else []
            for alias in _aliases(row, bool(is_quoted) or row.name.split(" ")[0] in written):
                if f" {alias} " in text:
                    self.aliases.setdefault(alias, set()).add(row.area)
        self._longest_first = "|".join(sorted(map(re.escape, self.aliases), key=len, reverse=True))
        named = self._areas_in(text)
        self.rows = list(dict.fromkeys([row for row in rows if row.area in named] + quoted))
        self._nameless = {r.area for r in quoted} - named - {r.area for r in rows if r.name}
        # An area that nobody names cannot stand in for one that was asked for and not fetched.
        fetched = " ".join(row.name for row in self.rows)
        asked = {name.title() for name in _PROPER_NAME.findall(question)}
        # By its first letters, so that "Texans" asks about Texas.
        is_missing = any(name in answer and name[:4] not in fetched for name in asked)
        self._areas = named | self._nameless if is_missing else {row.area for row in self.rows}
        # A year that no result has dates the whole answer only where it is said of the data,
        # or opens the answer.
        dating = " ".join(line for line in answer.split("\n") if _DATES_DATA.search(line))
        years, dated = {row.year for row in rows}, _years_in(_PANDEMIC_YEAR.sub("", dating))
        known = _years_in(f"{answer} {'' if dated else question}") & years
        opening = _POINTS_ELSEWHERE.split(_ASIDE.sub("", _SENTENCE_END.split(answer)[0]))[0]
        self._years = dated | known or _years_in(_PANDEMIC_YEAR.sub("", opening)) or years
        self._fetched_years, self._question = years, _key(question).split()

    def _of(self, figure: Figure) -> tuple[set[str], set[int]]:
        """The areas and the years that the figure may be from, by the nearest words to name any."""
        passage = figure.passage
        nearest = [figure.clauses[0], f"{passage.row} {passage.heading}"]
        is_first_of_two = f"{figure.clauses[0]} v" in passage.text  # of "5 versus 7"
        if not (is_first_of_two or _POINTS_ELSEWHERE.search(" ".join(nearest))):
            # A long heading says whose figures follow only where they are listed or in a table.
            applies = passage.row or ":" in nearest[0] or len(passage.title.split()) < 5
            nearest += [" ".join(figure.clauses), passage.title if applies else ""]
        nearest = [_ASIDE.sub("", text) for text in nearest]
        areas = next(filter(None, map(self._areas_in, nearest)), None)
        years = next(filter(None, map(_years_in, nearest)), self._years)
        if _UNDATED.search(figure.clauses[0]):
            years = years | self._fetched_years
        return areas | self._nameless if areas else self._areas, years | {0}

    def is_elsewhere(self, figure: Figure) -> bool:
        """Whether its own clause gives it to an area or a year of which nothing was fetched."""
        clause = _ASIDE.sub("", figure.clauses[0])
        if (years := _years_in(clause)) and 0 not in self._fetched_years:
            return years.isdisjoint(self._fetched_years)
        is_named = any(_key(name) not in self._question for name in _A_PLACE.findall(clause))
        return is_named and not self._areas_in(clause)

    def _find_areas(self, text: str) -> set[str]:
        """The longest name wins, so "Cook County, Illinois" does not name the state."""
        names = re.findall(rf"(?<!\S)(?:{self._longest_first})(?!\S)", _key(text))
        return {area for name in names for area in self.aliases.get(name, ())}


def _years_in(text: str) -> set[int]:
    """The years inside a 5-year period do not stand for it."""
    spans = ((int(a), int(f"20{b}" if b else a)) for a, b in _YEARS.findall(text))
    return {year for a, b in spans for year in range(a, b + 1, 4 if b - a == 4 else 1)}


def _aliases(row: DataRow, allows_short: bool) -> set[str]:
    head = re.split(r"[,;]", row.name)[0]
    aliases = {row.name, row.area, head, _KIND_OF_AREA.sub("", head) if allows_short else ""}
    aliases |= set(_ALSO_CALLED.get(head, "").split())
    if code := str(row.fields.get("tract", "")):
        head = f"Census Tract {code[:4].lstrip('0')}.{code[4:]}".removesuffix(".00")
    if head.startswith("Census Tract "):
        aliases |= {f"{word} {head.split()[-1]}".strip() for word in ("tract", "tracts", "")}
    return {_key(alias) for alias in aliases if len(alias) > (3 if alias.isdigit() else 1)}


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return " ".join(re.findall(r"\d+(?:[.,]\d+)*|[^\W\d]+", text.lower()))
