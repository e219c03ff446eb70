"""Whether a tool's result is too large to show a model."""

from typing import Any

from cqs.conditions.filters import sanitize
from cqs.generate.tool_results import as_text
from cqs.study.server import Server


def is_too_large(result: Any, server: Server, limit: int | None) -> bool:
    """Guidance is not counted, so that every condition is refused the same requests."""
    if limit is None or len(as_text(result)) <= limit:
        return False
    return len(as_text(sanitize(result, [server.guidance_key], server.guidance_tool))) > limit
