"""What failures have in common across vendors: HTTP statuses and retry hints."""

import math
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from cqs.providers.base import FaultKind, VendorError

_KIND_OF_STATUS: dict[int, FaultKind] = {
    401: "auth",
    402: "no_credit",
    403: "auth",
    408: "connection",
    409: "overload",
    429: "rate_limit",
    499: "connection",
}


class StatusFault(VendorError):
    """A failure that the vendor itself reported."""

    def __init__(
        self, status: int, kind: FaultKind, message: str, retry_after_s: float | None
    ) -> None:
        super().__init__(kind, message, retry_after_s)
        self.status = status


def kind_of_status(status: int) -> FaultKind:
    return "overload" if status >= 500 else _KIND_OF_STATUS.get(status, "rejected")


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
