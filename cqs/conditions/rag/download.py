"""Downloading one publication, and telling it from an error page or a part of it."""

import io
import re
import time
from importlib.metadata import version
from pathlib import PurePosixPath

import httpx2
import tenacity
from bs4 import BeautifulSoup
from markdownify import markdownify

from cqs.conditions.rag.corpus import MAX_FILE_MB, SUFFIXES, UnreadablePdf, pdf_text
from cqs.files.text import MEGABYTE
from cqs.pack import Publication

ATTEMPTS = 3
FIRST_WAIT_S = 1
SILENCE_S = 30
DEADLINE_S = 600
MIN_PAGE_WORDS = 100

_LEFT_OUT = ["title", "script", "style", "noscript", "template", "svg", "nav", "footer"]
_TEXT_SUFFIXES = {"text/plain": ".txt", "text/markdown": ".md"}


class DownloadFailed(Exception):
    """Its message says why, as a clause."""


class Unreachable(DownloadFailed):
    """No connection, so the host's other publications need not be tried."""


def download(publication: Publication) -> tuple[str, bytes]:
    """The suffix that it should be kept under, and its content."""
    if not publication.url:
        raise DownloadFailed("the pack gives no address")
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_may_pass),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=tenacity.wait_exponential(multiplier=FIRST_WAIT_S),
        reraise=True,
    )
    try:
        response, content = retrying(_get, publication.url)
    except httpx2.HTTPStatusError as error:
        raise DownloadFailed(f"HTTP {error.response.status_code}") from None
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
        raise Unreachable(f"no connection: {error}") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise DownloadFailed(str(error) or type(error).__name__) from None
    asked_for = PurePosixPath(httpx2.URL(publication.url).path).suffix.lower()
    if asked_for == ".pdf" or content.startswith(b"%PDF-"):
        _require_whole_pdf(content)
        return ".pdf", content
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    text = content.decode(response.encoding or "utf-8", errors="replace")
    if kind in _TEXT_SUFFIXES:
        suffix = asked_for if asked_for in SUFFIXES else _TEXT_SUFFIXES[kind]
    elif "</html>" in text.lower() and asked_for not in SUFFIXES:
        suffix, text = ".md", _as_markdown(text)
    else:
        raise DownloadFailed("the reply is not a whole web page, text or PDF as asked for")
    _require_publication(text, publication.title)
    return suffix, text.encode()


def _get(url: str) -> tuple[httpx2.Response, bytes]:
    deadline = time.monotonic() + DEADLINE_S
    headers = {"User-Agent": f"cqs/{version('cqs')}"}
    with httpx2.stream(
        "GET", url, headers=headers, follow_redirects=True, timeout=SILENCE_S
    ) as response:
        response.raise_for_status()
        content = bytearray()
        for block in response.iter_bytes():
            content += block
            if len(content) > MAX_FILE_MB * MEGABYTE or time.monotonic() > deadline:
                raise DownloadFailed(f"past the limit of {MAX_FILE_MB} MB or {DEADLINE_S} s")
    return response, bytes(content)


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(
        error, httpx2.NetworkError | httpx2.TimeoutException | httpx2.RemoteProtocolError
    )


def _require_whole_pdf(content: bytes) -> None:
    if b"%%EOF" not in content[-1024:]:
        raise DownloadFailed("the reply is not a whole PDF")
    try:
        pdf_text(io.BytesIO(content))
    except UnreadablePdf as error:
        raise DownloadFailed(f"the PDF cannot be read: {error}") from None


def _as_markdown(html: str) -> str:
    """The page's headings and text, without menus, scripts, links and emphasis."""
    page = BeautifulSoup(html, "html.parser")
    for element in page(_LEFT_OUT):
        element.extract()
    plain = ["a", "b", "em", "i", "img", "strong"]
    return markdownify(str(page), heading_style="atx", strip=plain, wrap=True, wrap_width=None)


def _require_publication(text: str, title: str | None) -> None:
    """Some error pages come with status 200. They are short, or on another subject."""
    words, in_title = _words(text), set(_words(title or ""))
    headings = " ".join(re.findall(r"^#{1,2} .*", text, re.MULTILINE))
    if (
        len(words) < MIN_PAGE_WORDS
        or len(in_title.intersection(words)) < 0.75 * len(in_title)
        or re.search(r"\b(not found|404|access denied|maintenance)\b", headings, re.IGNORECASE)
    ):
        raise DownloadFailed("the reply looks like an error page")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
