"""A Census Data API on loopback, with the real one's replies, limits and faults.

with CensusApi() as api:
    environment = api.environment  # CENSUS_BASE_URL and CENSUS_API_KEY
    api.faults += [503, "hang"]  # what the next two requests get
"""

import json
import random
import re
import threading
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from cqs.census.geography import Geography
from cqs.census.sample import Sample
from cqs.census.source import DataRequest, Release

SAMPLE = Sample()
KEY = "0123456789abcdef0123456789abcdef01234567"
HIERARCHIES = {
    "us": {"us": 1},
    "state": {"state": 2},
    "county": {"state": 2, "county": 3},
    "place": {"state": 2, "place": 5},
    "tract": {"state": 2, "county": 3, "tract": 6},
}
GEOGRAPHY_COLUMNS = set(HIERARCHIES)
VALUES = {
    "-": "-666666666",
    "**": "-222222222",
    "***": "-333333333",
    "*****": "-555555555",
    "250,000+": "250001",
}
HTML = "<html><body><h1>{}</h1></body></html>"


@dataclass
class Dataset:
    variables: dict = field(default_factory=dict)  # as in variables.json: estimates only
    rows: list = field(default_factory=list)  # each: geography codes, NAME and values

    def define(self, code, label="Estimate!!Total", concept="Test Table"):
        margin = code[:-1] + "M"
        self.variables[code] = {
            "label": label,
            "concept": concept,
            "group": code.split("_")[0],
            "attributes": f"{code}A,{margin},{margin}A",
        }

    def names(self):
        attributes = (v.get("attributes", "").split(",") for v in self.variables.values())
        return {"NAME", *self.variables}.union(*attributes)


class CensusApi:
    """Serves the sample's figures until a test puts a dataset of its own in `datasets`."""

    def __init__(self):
        self.datasets = {}  # by path, such as "2024/acs/acs5/profile"
        # Releases past the sample's, each with the figures of 2024. As on the real API in
        # December 2026, the 1-year estimates are a year ahead of the 5-year ones.
        self.newer = {Release("acs1", 2025)}
        self.faults = []  # a status, (status, body), "hang", "drop", or None for no fault
        self.requests = []  # (path, query)
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {"CENSUS_BASE_URL": self.url, "CENSUS_API_KEY": KEY}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def add_reply(self, path, table):
        """Serve a saved reply of the API as the dataset at `path`."""
        dataset = self.datasets[path] = Dataset(
            rows=[dict(zip(table[0], row, strict=True)) for row in table[1:]]
        )
        for code in table[0]:
            if code.endswith("E") and code != "NAME":
                dataset.define(code)
        return dataset

    def answer(self, path, query):
        """(status, body, headers)"""
        if path.endswith("_key.html"):
            return 200, HTML.format("A valid key must be included with each request."), {}
        if "key" not in query:
            return 302, "", {"Location": "/data/missing_key.html"}
        if query["key"] != KEY:
            return 302, "", {"Location": "/data/invalid_key.html", "X-DataWebAPI-KeyError": "1"}
        name = path.removeprefix("/data/").removesuffix("/variables.json")
        is_newer = any(name.startswith(f"{r.year}/acs/{r.product}") for r in self.newer)
        dataset = self.datasets.get(name) or _sample_dataset(
            f"2024{name[4:]}" if is_newer else name
        )
        if dataset is None:
            return 404, HTML.format("HTTP Status 404"), {}
        if path.endswith("/variables.json"):
            predicates = {"for": {"label": "Census API FIPS 'for' clause", "group": "N/A"}}
            return 200, json.dumps({"variables": predicates | dataset.variables}), {}
        return *_select(dataset, query, has_tracts="acs5" in name), {}


def _select(dataset, query, has_tracts):
    wanted, known = query["get"].split(","), dataset.names()
    if len(wanted) > 50:
        return 400, "error: error: 'get' is limited to 50 variables"
    if unknown := [code for code in wanted if code not in known]:
        return 400, f"error: error: unknown variable '{unknown[0]}'"
    level = query["for"].split(":")[0]
    codes = dict(clause.split(":") for clause in [*query.get("in", "").split(), query["for"]])
    parts = HIERARCHIES.get(level, {})
    bad_tract = level == "tract" and (not has_tracts or codes.get("state", "*") == "*")
    if not codes.keys() <= parts.keys() or bad_tract:
        return 400, "error: unknown/unsupported geography hierarchy"
    rows = [
        [row.get(column) for column in (*wanted, *parts)]
        for row in dataset.rows
        if row.keys() & GEOGRAPHY_COLUMNS == parts.keys()
        and all(code in ("*", row[part]) for part, code in codes.items())
    ]
    random.Random(query["get"]).shuffle(rows)  # the API promises no order
    return (200, json.dumps([[*wanted, *parts], *rows])) if rows else (204, "")


@cache
def _sample_dataset(name):
    named = re.fullmatch(r"(\d+)/acs/(acs\d)(|/subject|/profile)", name)
    release = next((r for r in SAMPLE.catalogues if named and r == (named[2], int(named[1]))), None)
    if release is None:
        return None
    initial = {"": "B", "/subject": "S", "/profile": "D"}[named[3]]
    catalogue = {c: v for c, v in SAMPLE.catalogue(release).items() if c[0] == initial}
    dataset = Dataset()
    for code, variable in catalogue.items():
        if code.endswith("E"):
            dataset.define(code, *variable)
    for level, widths in HIERARCHIES.items():
        everywhere = Geography(level, ("*",) * len(widths))
        columns = SAMPLE.columns(DataRequest(release, tuple(catalogue), everywhere))
        for geoid, area_name in columns.pop("NAME").items():
            codes = re.fullmatch("".join(f"(.{{{width}}})" for width in widths.values()), geoid)
            row = {"NAME": area_name, **dict(zip(widths, codes.groups(), strict=True))}
            for code, column in columns.items():
                cell = column[geoid]
                row[code], row[f"{code}A"] = (
                    (VALUES[cell], cell) if cell in VALUES else (cell, None)
                )
            dataset.rows.append(row)
    return dataset


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        api, url = self.server.api, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        api.requests.append((url.path, query))
        fault = api.faults.pop(0) if api.faults else None
        if fault == "hang":
            api._closing.wait(60)
        if fault in ("hang", "drop"):
            return
        if isinstance(fault, int):
            fault = (fault, HTML.format(f"HTTP Status {fault}"))
        status, body, headers = (*fault, {}) if fault else api.answer(url.path, query)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body.encode())}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
