"""`${NAME}` in an address or a command: filled in at the moment of use, and never stored."""

import os
import re

from cqs.errors import InputError

_REFERENCE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")


def expand(text: str, setting: str) -> str:
    return _REFERENCE.sub(lambda found: _value(found[1], setting), text)


def referenced_values(text: str) -> list[str]:
    return [os.environ.get(name, "").strip() for name in _REFERENCE.findall(text)]


def _value(name: str, setting: str) -> str:
    if not (value := os.environ.get(name, "").strip()):
        raise InputError(
            f"{name} is not set, and `{setting}` in the study file needs it. "
            f"Add the line {name}=<its value> to .env, or set it in the environment."
        )
    return value
