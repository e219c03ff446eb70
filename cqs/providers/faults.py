"""What failures have in common across vendors: HTTP statuses and retry hints."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from pydantic import BaseModel, Field

from cqs.providers.base import FaultKind, VendorError


class Cause(BaseModel, extra="forbid"):
    """What an error means, and how such an error is known."""

    kind: FaultKind
    advice: str = ""
    is_not_found: bool = False
    fields: dict[str, str] = Field(default_factory=dict)  # patterns that match these whole
    words: str = ""  # a pattern that is found in the message, in lower case

    def fits(self, status: int, error: dict[str, Any], message: str) -> bool:
        details = error["details"] if isinstance(error.get("details"), dict) else {}
        given = {"error_code": details.get("error_code"), **error, "http_status": status}
        return bool(re.search(self.words, message.lower())) and all(
            re.fullmatch(pattern, str(given.get(name)), re.DOTALL)
            for name, pattern in self.fields.items()
        )


class StatusFault(VendorError):
    """A failure that the vendor itself reported."""

    def __init__(
        self, status: int, cause: Cause, message: str, retry_after_s: float | None
    ) -> None:
        super().__init__(cause.kind, f"{cause.advice} {message}".lstrip(), retry_after_s)
        self.status, self.cause, self.said = status, cause, message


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
