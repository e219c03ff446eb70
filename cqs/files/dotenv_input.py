"""Settings and keys from a `.env` file."""

import io
from pathlib import Path

from dotenv.parser import parse_stream

from cqs.errors import InputError
from cqs.files.text import decode, read_bytes, unfenced, unquote_curly


def read_dotenv(path: Path) -> dict[str, str]:
    """The settings that have a value. An error names the line and never shows it."""
    settings: dict[str, str] = {}
    lines: dict[str, int] = {}
    text = unfenced(decode(read_bytes(path, max_mb=1), path, allows_nul=False))
    for binding in parse_stream(io.StringIO(text)):
        typed = binding.original.string
        line = binding.original.line + typed[: -len(typed.lstrip())].count("\n")
        if binding.error or (binding.key and binding.value is None):
            raise InputError(f"{path}, line {line}: write it as NAME=value, with quotes in pairs.")
        if binding.key and binding.value:
            name = binding.key.upper()
            if name in lines:
                raise InputError(
                    f"{path}, line {line}: {name} is already set on line {lines[name]}. Keep one."
                )
            settings[name], lines[name] = unquote_curly(binding.value).strip(), line
    return settings
