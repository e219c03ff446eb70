"""A model's key and address, from the study and the environment."""

import os
import re
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from cqs.errors import InputError
from cqs.study.keys import keys_in, names_variable
from cqs.study.models import ModelSpec, Url
from cqs.study.references import expand, referenced_values


class _Standard(NamedTuple):
    key_variables: tuple[str, ...]
    address_variable: str
    address: str


_STANDARD = {
    "anthropic": _Standard(
        ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "https://api.anthropic.com"
    ),
    "openai": _Standard(("OPENAI_API_KEY",), "OPENAI_BASE_URL", "https://api.openai.com/v1"),
    "google": _Standard(
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
    ),
}


class Key:
    """Not a dataclass, whose repr would show the secret."""

    def __init__(self, variable: str, secret: str) -> None:
        self.variable = variable
        self.secret = secret


def require_key(spec: ModelSpec) -> None:
    """Raise InputError if the model needs a key and has none."""
    find_key(spec)
    expand(spec.base_url or "", "base_url")


def find_key(spec: ModelSpec) -> Key | None:
    """None for a model that needs no key."""
    variables = _key_variables(spec)
    if not variables:
        return None
    for variable in variables:
        # Names in .env are read in capitals.
        secret = (os.environ.get(variable) or os.environ.get(variable.upper(), "")).strip()
        if re.search(r"[^!-~]", secret):
            raise InputError(
                f"{variable} holds a space or a character that no key has. "
                "Copy the key again, into .env or the environment."
            )
        if secret:
            return Key(variable, secret)
    raise InputError(
        f"{' or '.join(variables)} is not set, and {spec.model} ({spec.vendor}) needs a key. "
        f"Add the line {variables[0]}=<your key> to .env, or set it in the environment."
    )


def find_address(spec: ModelSpec) -> str:
    if spec.base_url:
        return expand(spec.base_url, "base_url")
    standard = _STANDARD[spec.vendor]
    address = os.environ.get(standard.address_variable, "").strip() or standard.address
    try:
        return TypeAdapter(Url).validate_python(address)
    except ValidationError:
        raise InputError(
            f"{standard.address_variable} should be an address with no password, such as "
            f"{standard.address}. Correct it or remove it, in .env or the environment."
        ) from None


def keys_in_address(spec: ModelSpec, address: str) -> list[str]:
    """What a gateway might echo of an address that carries a key."""
    return [*keys_in(address, "base_url"), *referenced_values(spec.base_url or "")]


def _key_variables(spec: ModelSpec) -> tuple[str, ...]:
    if spec.vendor == "local":
        return ()
    if spec.api_key_env is None:
        return _STANDARD[spec.vendor].key_variables if spec.vendor in _STANDARD else ()
    if not names_variable(spec.api_key_env, of_key=True):
        raise InputError(
            f"`api_key_env` of {spec.model} should name a variable that is set, such as "
            "MY_API_KEY. The key itself goes in .env, never in the study file."
        )
    return (spec.api_key_env,)
