"""What failures have in common across vendors: HTTP statuses and retry hints."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, NamedTuple

from cqs.providers.base import FaultKind, VendorError

# What reading a body that is not shaped like a reply raises.
UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)
# The parts of a request that are the same in all of a caller's requests.
_SETTING = re.compile(
    r"\b(effort|reasoning_effort|thinking.?(level|config|budget)|temperature|top_[pk]|tool_choice"
    r"|output_config|generation_?config|response_?(format|schema|json_?schema)|input_schema"
    r"|function_?declarations|prefill|unsupported parameter|invalid schema)\b",
    re.IGNORECASE,
)
_KIND_OF_STATUS: dict[int, FaultKind] = {
    401: "auth",
    402: "no_credit",
    403: "auth",
    408: "connection",
    409: "overload",
    429: "rate_limit",
    499: "connection",
}


class Cause(NamedTuple):
    """What an error means, where its HTTP status alone would mislead."""

    kind: FaultKind
    advice: str = ""
    words: str = ""  # the vendor's, by which it is known; a shortened message keeps them


BAD_SETTING = Cause("settings", "Check this model's settings in the study file.")
UNKNOWN_MODEL = Cause("settings", "Check `model` in the study file.")


class StatusFault(VendorError):
    """A failure that the vendor itself reported."""

    def __init__(
        self, status: int, cause: Cause, message: str, retry_after_s: float | None
    ) -> None:
        super().__init__(cause.kind, f"{cause.advice} {message}".lstrip(), retry_after_s)
        self.status, self.cause, self.said = status, cause, message


def common_cause(status: int, message: str) -> Cause:
    kind = "overload" if status >= 500 else _KIND_OF_STATUS.get(status, "rejected")
    if kind == "rejected" and status == 404:
        return UNKNOWN_MODEL
    return BAD_SETTING if kind == "rejected" and _SETTING.search(message) else Cause(kind)


def error_fields(body: Any) -> dict[str, Any]:
    """The `error` object of a body. A proxy's page or a bare string becomes its `message`."""
    error = body.get("error", body) if isinstance(body, dict) else body
    return error if isinstance(error, dict) else {"message": str(error or "")}


def retry_hint(headers: Mapping[str, str]) -> float | None:
    if (milliseconds := wait_of(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    hint = headers.get("retry-after", "")
    if date := parsedate_tz(hint):
        return max(0, mktime_tz(date) - time.time())
    return wait_of(hint)


def wait_of(text: str) -> float | None:
    try:
        wait = float(text)
    except ValueError:
        return None
    return wait if 0 <= wait < math.inf else None
