"""Settings and keys from a `.env` file."""

import io
from pathlib import Path

from dotenv.parser import parse_stream

from cqs.errors import InputError
from cqs.files.text import read_text, unquote_curly


def read_dotenv(path: Path) -> dict[str, str]:
    """The settings that have a value. An error names the line and never shows it."""
    settings: dict[str, str] = {}
    lines: dict[str, int] = {}
    for binding in parse_stream(io.StringIO(read_text(path, max_mb=1))):
        typed = binding.original.string
        line = binding.original.line + typed[: -len(typed.lstrip())].count("\n")
        if "\0" in typed:
            raise InputError(f"{path}, line {line}: the text is not UTF-8. Save it as UTF-8.")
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
