"""Tool results made shorter to read, in the same way for every tool and condition."""

import json
from typing import Any

# Bookkeeping of guidance items. The documents that they cite stay, under `sources`.
DROPPED_KEYS = ("provenance", "tags")


def shorten(content: str) -> str:
    """JSON loses its layout and the dropped keys. Any other text is unchanged."""
    try:
        value = json.loads(content, object_hook=_without_dropped_keys)
    except (ValueError, RecursionError):
        return content
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _without_dropped_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in DROPPED_KEYS}
