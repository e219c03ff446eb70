"""What the three tools reply. Guidance goes under `pragmatics` and nowhere else in a data tool's
reply, because a study removes that one key to make its control."""

import itertools
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cqs.census.geography import ALL, Geography
from cqs.census.lookup import Figures, look_up
from cqs.census.names import AreaNames
from cqs.census.problems import BadRequest, CensusProblem, NoSuchArea, NoSuchRelease, Unavailable
from cqs.census.sample import Sample
from cqs.census.search import VariableSearch, varied
from cqs.census.server.arguments import DataArguments, ExploreArguments, GuidanceArguments
from cqs.census.server.schemas import DATA_TOOL, EXPLORE_TOOL, GUIDANCE_TOOL
from cqs.census.server.topics import topics_for_figures, topics_for_problem
from cqs.census.source import NAME, DataRequest, Release, Source, dataset_of, margin_of, table_of
from cqs.pack import Pack

MAX_CELLS = 20_000
MAX_MATCHES = 12
MAX_MATCHES_PER_TABLE = 3
MAX_LISTED = 50
MADE_UP = "MADE-UP SAMPLE DATA: this server's figures are invented and are not Census estimates."

Reply = dict[str, Any]


class Tools:
    def __init__(self, source: Source, pack: Pack) -> None:
        self._source = source
        self._pack = pack
        self._names = AreaNames(source)
        self._index = lru_cache(maxsize=4)(self._build_index)
        self._by_name: dict[str, Callable[[dict[str, Any]], Reply]] = {
            DATA_TOOL: self._get_data,
            "get_acs_data": self._get_data,  # the original server's unlisted alias
            EXPLORE_TOOL: self._explore,
            GUIDANCE_TOOL: self._get_guidance,
        }

    def call(self, name: str, arguments: dict[str, Any]) -> Reply:
        """A reply with the key `error` is a failure."""
        try:
            if name not in self._by_name:
                raise BadRequest(f"There is no tool {name[:60]!r}.")
            reply = self._by_name[name](arguments)
        except CensusProblem as problem:
            reply = self.failure(problem)
        return {"notice": MADE_UP, **reply} if isinstance(self._source, Sample) else reply

    def failure(self, problem: CensusProblem, topics: Iterable[str] = ()) -> Reply:
        outage = {"unavailable": True} if isinstance(problem, Unavailable) else {}
        return {"error": str(problem), **outage, "pragmatics": self._pack.lookup(topics)}

    def _get_data(self, arguments: dict[str, Any]) -> Reply:
        asked = DataArguments.parse(arguments)
        try:
            request = asked.with_codes(self._names).request()
        except NoSuchArea as problem:
            searched = Geography(problem.level, (problem.state, ALL))
            return self.failure(problem, topics_for_problem(problem, asked.release, searched))
        except NoSuchRelease as problem:
            return self.failure(problem, topics_for_problem(problem, asked.release))
        try:
            figures = look_up(self._source, request)
        except CensusProblem as problem:
            topics = topics_for_problem(problem, request.release, request.geography)
            return self.failure(problem, topics)

        total, room = len(figures.columns[NAME]), MAX_CELLS // len(figures.columns)
        rows = itertools.islice(zip(*figures.columns.values(), strict=True), room)
        reply: Reply = {}
        if total > room:
            reply["truncated"] = (
                f"Only the first {room:,} of {total:,} rows, in order of FIPS code, are shown. "
                "Ask for fewer variables, or for one state or county at a time."
            )
        return reply | {
            "data": [list(figures.columns), *rows],
            "labels": {code: variable.label for code, variable in figures.variables.items()},
            "tables": {table_of(c): v.concept for c, v in figures.variables.items() if v.concept},
            "source": self._citation(request, figures),
            "pragmatics": self._pack.lookup(topics_for_figures(request, figures)),
        }

    def _citation(self, request: DataRequest, figures: Figures) -> Reply:
        product, year = request.release
        datasets = set(map(dataset_of, figures.variables))
        dataset = datasets.pop() if len(datasets) == 1 else ""
        return {
            "dataset": f"American Community Survey {product.upper()}",
            "vintage": year,
            "product": product,
            "period": request.release.period,
            "api_url": f"https://api.census.gov/data/{year}/acs/{product}{dataset}",
            "geography": request.geography.parts,
            "origin": self._source.origin,
        }

    def _explore(self, arguments: dict[str, Any]) -> Reply:
        asked = ExploreArguments.parse(arguments)
        try:
            catalogue = self._source.catalogue(asked.release)
        except CensusProblem as problem:
            return self.failure(problem, topics_for_problem(problem, asked.release))
        matches = self._index(asked.release).search(asked.concept)
        if not matches:
            raise BadRequest(
                f"No variable in the {asked.release} data matches {asked.concept!r}. "
                "Try other words, or a table code."
            )
        one_table = table_of(matches[0]) == asked.concept.upper()
        limit = MAX_LISTED if one_table else MAX_MATCHES
        shown = varied(matches, limit, MAX_MATCHES_PER_TABLE)
        titles = {table_of(code): catalogue[code].concept for code in shown}
        return {
            "variables": [
                {
                    "name": code,
                    "label": catalogue[code].label,
                    "concept": catalogue[code].concept,
                    "group": table_of(code),
                    "margin": margin_of(code) if margin_of(code) in catalogue else None,
                }
                for code in shown
            ],
            "tables": [{"code": code, "description": title} for code, title in titles.items()],
            "total_matches": len(matches),
        }

    def _build_index(self, release: Release) -> VariableSearch:
        return VariableSearch(self._source.catalogue(release))

    def _get_guidance(self, arguments: dict[str, Any]) -> Reply:
        asked = GuidanceArguments.parse(arguments)
        reply = self._pack.lookup(asked.topics, asked.domain)
        if unknown := [t for t in asked.topics if not self._pack.lookup([t])["guidance"]]:
            reply |= {"unknown_topics": unknown, "available_topics": self._pack.topics}
        return reply
