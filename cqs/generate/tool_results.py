"""A tool's result as one value, and telling an outage from an error of the model's making."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cqs.files.json_input import as_text, json_or_text
from cqs.runs.records import is_error_result
from cqs.study.keys import redact

if TYPE_CHECKING:
    from mcp.types import CallToolResult, ContentBlock


@dataclass(frozen=True)
class ToolResult:
    value: Any  # parsed JSON, or text
    is_error: bool
    latency_ms: float
    replayed: bool = False

    def outage(self, pattern: str | None) -> str | None:
        """What went wrong, if it was the service and not the request.

        Only the server's mark or the study's pattern says so: an error about the request can
        hold any words, and the model must see it.
        """
        if not self.is_error:
            return None
        body = self.value if isinstance(self.value, dict) else {}
        message = str(body.get("error", self.value))
        is_outage = body.get("unavailable") is True or (
            pattern and re.search(pattern, message, re.IGNORECASE)
        )
        return message if is_outage else None


def read_result(result: "CallToolResult", secrets: list[str], latency_ms: float) -> ToolResult:
    """MCP sends a result twice, as text and as structured content. Keep one copy of each part."""
    parts = [json_or_text(redact(_text_of(block), secrets)) for block in result.content]
    if (structured := result.structured_content) is not None:
        if isinstance(structured, dict) and structured.keys() == {"result"}:
            structured = structured["result"]
        structured = json_or_text(redact(as_text(structured), secrets))
        if parts != structured:  # a list comes as a block per item
            parts = [structured, *(part for part in parts if part != structured)]
    value = parts[0] if len(parts) == 1 else parts
    return ToolResult(value, bool(result.is_error) or is_error_result(value), latency_ms)


def _text_of(block: "ContentBlock") -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource" and hasattr(block.resource, "text"):
        return block.resource.text
    return f"[{block.type} content, which cannot be shown]"
