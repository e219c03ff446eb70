"""The one place where a user's file becomes text."""

import difflib
import functools
import io
import re
from collections.abc import Iterable
from pathlib import Path

from cqs.errors import InputError

MEGABYTE = 1024 * 1024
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


def decode(content: bytes, path: Path) -> str:
    """UTF-8, with or without a byte-order mark, with any line ending."""
    try:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: the text is not UTF-8. "
            'Save it with the encoding UTF-8 (in a spreadsheet, "CSV UTF-8").'
        ) from None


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


def name_pattern(name: str) -> str:
    """Finds a tool's name in prose. One that is a plain word counts only where it is set off."""
    word = re.escape(name)
    if name.isalpha():
        return rf"(?:(?<=[`'\"]){word}(?=\\?[`'\"])|\b{word}(?=\(| tool\b))"
    return rf"(?<![^\W_]){word}(?![^\W_])"
