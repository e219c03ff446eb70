"""The one place where a user's file becomes text."""

import difflib
import functools
import math
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from cqs.errors import InputError

MEGABYTE = 1024 * 1024
_SMALL_WORDS = {
    "a",
    "an",
    "and",
    "at",
    "by",
    "for",
    "from",
    "in",
    "of",
    "on",
    "or",
    "the",
    "to",
    "with",
}
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Excel and Notepad save
_MOST_CHAOS = 0.2  # charset_normalizer's own threshold
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)
_CURLY_QUOTED = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")


def require_file(path: Path, max_mb: int) -> None:
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        raise InputError(f"{path} {problem}. Check the path.")
    if path.stat().st_size > max_mb * MEGABYTE:
        raise InputError(f"{path} is larger than the limit of {max_mb} MB. Split or trim it.")


def is_hidden(name: str) -> bool:
    """A hidden file, an Office lock file or what macOS adds to a zip."""
    return name.startswith((".", "~$", "__MACOSX")) and name != ".."


def read_bytes(path: Path, max_mb: int) -> bytes:
    require_file(path, max_mb)
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def read_text(path: Path, max_mb: int = 20) -> str:
    return decode(read_bytes(path, max_mb), path)


def decode(content: bytes, path: Path, allows_nul: bool = True) -> str:
    """UTF-8, UTF-16 with its byte-order mark, or Windows-1252, with any line ending."""
    from charset_normalizer import from_bytes

    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Nearly any bytes are Windows-1252, so it comes last, and it alone must look like text.
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if (
        best is None
        or (best.encoding == "cp1252" and best.chaos > _MOST_CHAOS)
        or (not allows_nul and "\0" in str(best))
    ):
        raise InputError(
            f"{path} is not text in UTF-8, UTF-16 or Windows-1252. "
            'Save it with the encoding UTF-8 (in a spreadsheet, "CSV UTF-8").'
        )
    text = str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if best.encoding == "cp1252" and (odd := re.search(r"[^\0-\x7f]", text)):
        _show_reading(path, text[max(odd.start() - 2, 0) : odd.end() + 2])
    return text


@functools.cache  # once, though a command may read a file several times
def _show_reading(path: Path, sample: str) -> None:
    """Only a person can tell it from an old Mac's encoding, or from two in one file."""
    sys.stderr.write(
        f"{path} was read as Windows-1252, as in {sample!r}. If that is wrong, save it as UTF-8.\n"
    )


def unfenced(text: str) -> str:
    """Without the code fence that comes with a chat's reply. Its lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


@functools.lru_cache(maxsize=50_000)
def word_stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def fold_name(name: str) -> str:
    """`Query ID`, `query-id` and `query_id` are one name."""
    return re.sub(r"[\s-]+", "_", name.strip().casefold())


def unquote_curly(value: str) -> str:
    """Drop the quotes that a word processor curled, so that no parser took them as quotes."""
    quoted = _CURLY_QUOTED.fullmatch(value)
    return value[1:-1] if quoted else value


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence naming the known name that is most like a mistyped one."""
    best = difflib.get_close_matches(name, list(known), n=1, cutoff=0)
    return f"Did you mean '{best[0]}'?" if best else ""


def is_near_miss(name: str, known: str) -> bool:
    """A letter or so is wrong, or letters have changed places."""
    if name == known or abs(len(name) - len(known)) > 2:
        return False
    return sorted(name) == sorted(known) or difflib.SequenceMatcher(a=name, b=known).ratio() > 0.85


def refuse_near_miss(typed: Iterable[str], known: Iterable[str], place: str) -> None:
    """Where other names are allowed, a misspelt one would be passed over."""
    own = {fold_name(name): name for name in typed}
    meant = {fold_name(name): name for name in known}
    for name in sorted(own.keys() - meant.keys()):
        for absent in sorted(meant.keys() - own.keys()):
            if is_near_miss(name, absent):
                raise InputError(
                    f"{place}: '{own[name].strip()}' is not known. Did you mean "
                    f"'{meant[absent]}'? If not, give it a name less like that."
                )


def is_title_case(text: str) -> bool:
    lower = {word for word in re.findall(r"(?<![\w'’-])[^\W\d_]+", text) if not word[0].isupper()}
    return lower <= _SMALL_WORDS


def is_unmistakable(code: str) -> bool:
    """Whether no text holds it by chance, as one may hold "2.1", "Q1" or "small-area"."""
    is_numbered = len(code) >= 5 and any(map(str.isdigit, code))
    return any(map(str.isalpha, code)) and (is_numbered or not {*"_.:/"}.isdisjoint(code))


def name_pattern(name: str) -> str:
    """Finds a tool's name in prose. One that is a plain word counts only where it is set off."""
    word = re.escape(name)
    if name.isalpha():
        return rf"(?:(?<=[`'\"]){word}(?=\\?[`'\"])|\b{word}(?=\(| tool\b))"
    return rf"(?<![^\W_]){word}(?![^\W_])"
