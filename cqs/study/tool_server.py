"""What the stages ask of a study's server, whichever it is."""

import os
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cqs.study.defaults import DEFAULTS
from cqs.study.design import Study
from cqs.study.keys import expand


class ToolServer:
    """Any MCP server, reached by `command` or `url`. The built-in one overrides what it knows."""

    description = "the study's own MCP server"  # completes "Data came from"
    warning = ""  # about its figures, for the top of a report
    is_versioned_with_cqs = False  # it serves the study's pack, and its tools change with releases

    def __init__(self, study: Study) -> None:
        self.study = study

    def command(self, pack: Path | None) -> list[str]:
        python = os.environ.get("PYTHON") or sys.executable  # so that a server can import cqs
        words = (word.replace("${PYTHON}", python) for word in self.study.server.command or [])
        return [expand(word, "server.command") for word in words]

    def check(self) -> None:
        """Raise InputError if its settings cannot work. Nothing is started."""

    def data_hash(self, copy: Path | None = None) -> str | None:
        """Of its figures, or a copy of them, if they are files. Raises FileNotFoundError."""
        return None

    def preflight(self) -> dict[str, Any] | None:
        """Arguments of the data tool that it must be able to answer, if any are known."""
        is_usual = self.study.server.data_tool == DEFAULTS["data_tool"]
        return dict(DEFAULTS["preflight"]) if is_usual else None

    def canonical_arguments(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """One spelling for all that mean the same request."""
        return arguments

    def offline_tools(self, pack: Any) -> Callable[[str, dict[str, Any]], Any]:
        """Its tools with this `Pack`, with no key or network. A call that needs one gives None."""
        return lambda tool, arguments: None

    def write_queries(self, count: int) -> list[dict[str, Any]]:
        """Up to so many with answer keys, which no seed of a user's is likely to have drawn."""
        return []

    def latest_release(self) -> str | None:
        return None


def server_of(study: Study) -> ToolServer:
    kind = ToolServer if study.server.is_users_own else pkgutil.resolve_name(DEFAULTS["server"])
    return kind(study)
