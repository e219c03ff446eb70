"""JSON from another program, as values that a record can store and read back the same."""

import json
import math
from typing import Any

MAX_DEPTH = 100  # a record's reader gives up at 200


def _finite(number: str) -> float | str:
    return value if math.isfinite(value := float(number)) else number


# NaN and infinity would be stored as null, so they stay words.
_DECODER = json.JSONDecoder(parse_constant=str, parse_float=_finite)


def parse_json_at(text: str, start: int) -> tuple[Any, int]:
    """The value that begins there, and where it ends. Raises ValueError."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    return _storable(value), end


def json_or_text(text: str) -> Any:
    body = text.strip()
    try:
        value, end = parse_json_at(body, 0)
    except ValueError:
        return text
    return value if end == len(body) else text


def _storable(value: Any, levels: int = MAX_DEPTH) -> Any:
    if levels < 0:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        return {_storable(k, levels): _storable(part, levels - 1) for k, part in value.items()}
    if isinstance(value, list):
        return [_storable(part, levels - 1) for part in value]
    # An escape can name half of a character, which UTF-8 cannot hold.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def json_escaped(text: str) -> str:
    """As it stands inside a JSON string, for searching JSON text."""
    return json.dumps(text, ensure_ascii=False)[1:-1]
