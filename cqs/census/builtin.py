"""The Census as the built-in server of a study."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cqs import shipped
from cqs.census import sources
from cqs.census.server.arguments import canonical_data_arguments
from cqs.pack import Pack
from cqs.study.defaults import DEFAULTS
from cqs.study.design import Study
from cqs.study.tool_server import ToolServer

_DESCRIPTIONS = {
    sources.LIVE: "the live Census API",
    sources.SHIPPED: "the Census Bureau's ACS figures that ship with cqs",
    sources.SAMPLE: "a made-up sample table",
}
_MADE_UP = "The Census figures in this run come from a made-up sample table. Quote none of them."


class CensusServer(ToolServer):
    is_versioned_with_cqs = True

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.description = _DESCRIPTIONS.get(study.census, "tables downloaded from data.census.gov")
        self.warning = _MADE_UP if study.census == sources.SAMPLE else ""

    def command(self, pack: Path | None) -> list[str]:
        serve = ["serve", "--census", self.study.census, *(["--pack", str(pack)] if pack else [])]
        return [sys.executable, "-P", "-m", "cqs", *serve]

    def check(self) -> None:
        sources.check_source(self.study.census)

    def data_hash(self, copy: Path | None = None) -> str | None:
        if self.study.census in DEFAULTS["sources"]:
            return sources.source_hash(self.study.census)
        return sources.source_hash(str((copy or shipped.locate(self.study.census)).resolve(True)))

    def preflight(self) -> dict[str, Any]:
        return sources.preflight_arguments(self.study.census)

    def canonical_arguments(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        is_data = tool == self.study.server.data_tool
        return canonical_data_arguments(arguments) if is_data else arguments

    def offline_tools(self, pack: Pack) -> Callable[[str, dict[str, Any]], Any]:
        from cqs.census.server.tools import Tools

        if self.study.census != sources.LIVE:
            return Tools(sources.open_source(self.study.census), pack).call
        tools = Tools(sources.open_source(sources.SAMPLE), pack)  # guidance needs no figures
        guidance = self.study.server.guidance_tool
        return lambda tool, arguments: tools.call(tool, arguments) if tool == guidance else None

    def write_queries(self, count: int) -> list[dict[str, Any]]:
        from cqs.census.battery.generator import cases_in, draw_queries

        if self.study.census == sources.SAMPLE:
            return []
        on_disk = sources.SHIPPED if self.study.census == sources.LIVE else self.study.census
        return draw_queries(cases_in(on_disk), count, seed=10**9 + self.study.seed)

    def latest_release(self) -> str | None:
        return sources.latest_releases(self.study.census)
