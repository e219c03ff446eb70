"""Requests to the Census API: bounded retries, and messages that never hold the key."""

import logging
from typing import Any
from urllib.parse import quote_plus

import httpx2
from tenacity import (
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    stop_before_delay,
    wait_exponential,
)

from cqs.census.problems import BadRequest, Unavailable

DEFAULT_BASE_URL = "https://api.census.gov"
TIMEOUT_S = 20.0
ATTEMPTS = 4
FIRST_WAIT_S = 1.0
RETRY_WITHIN_S = 35.0
MAX_ERROR_CHARS = 300

_OPERATOR = "Whoever runs this server must"


class NotFound(Exception):
    """The API has no such year or dataset."""


class _Transient(Exception):
    pass


class Client:
    def __init__(self, key: str, base_url: str | None) -> None:
        self._key = key
        self._base_url = (base_url or DEFAULT_BASE_URL).rstrip("/")
        self._http = httpx2.Client(timeout=TIMEOUT_S)
        # The library logs each URL, and the key travels in the URL.
        logging.getLogger("httpx2").addFilter(_has_no_key)

    def get(self, path: str, query: dict[str, str]) -> Any:
        """The reply's JSON, or None if no rows matched."""
        if not self._key:
            raise Unavailable(f"There is no Census API key. {_OPERATOR} set CENSUS_API_KEY.")
        retrying = Retrying(
            retry=retry_if_exception_type(_Transient),
            stop=stop_after_attempt(ATTEMPTS) | stop_before_delay(RETRY_WITHIN_S),
            wait=wait_exponential(FIRST_WAIT_S),
            reraise=True,
        )
        try:
            return retrying(self._attempt, path, query)
        except _Transient as last:
            tries = retrying.statistics["attempt_number"]
            raise Unavailable(
                f"The Census API is unavailable: {last} ({tries} tries). Try again later."
            ) from None

    def _attempt(self, path: str, query: dict[str, str]) -> Any:
        try:
            reply = self._http.get(f"{self._base_url}/{path}", params={**query, "key": self._key})
        except (httpx2.UnsupportedProtocol, httpx2.InvalidURL):
            raise Unavailable(
                f"CENSUS_BASE_URL is not a web address. {_OPERATOR} correct or unset it."
            ) from None
        except httpx2.TimeoutException:
            raise _Transient("it did not answer in time") from None
        except httpx2.HTTPError as error:
            raise _Transient(f"the connection failed with {type(error).__name__}") from None

        status = reply.status_code
        key_page = reply.headers.get("location", "").partition("?")[0].endswith("_key.html")
        if key_page or "X-DataWebAPI-KeyError" in reply.headers:
            raise Unavailable(
                f"The Census API refused the key. {_OPERATOR} set CENSUS_API_KEY to a valid key, "
                "and activate it from the Census Bureau's email."
            )
        if status == 204:
            return None
        if status == 404:
            raise NotFound
        if status == 400:
            raise BadRequest(f"The Census API refused the request: {self._error_text(reply)}")
        if status != 200:
            raise _Transient(f"it answered with HTTP {status}")
        try:
            return reply.json()
        except ValueError:
            what = f"not data: {self._error_text(reply)}" if reply.content else "empty"
            raise _Transient(f"its reply was {what}") from None

    def _error_text(self, reply: httpx2.Response) -> str:
        text = " ".join(reply.text.split())
        if text.startswith("<"):
            return "a web page"
        for spelling in (self._key, quote_plus(self._key)):
            text = text.replace(spelling, "[key]")
        while text.startswith("error: "):
            text = text.removeprefix("error: ")
        return text[:MAX_ERROR_CHARS]


def _has_no_key(record: logging.LogRecord) -> bool:
    return "key=" not in record.getMessage()
