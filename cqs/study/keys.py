"""Keeping keys out of a study, which is stored in every run and shared in its bundle.

A study file that holds a key is refused. A run that an earlier release stored may hold one, so
the same search says what to redact there.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from cqs.errors import InputError
from cqs.files.text import fold_name
from cqs.files.yaml_input import Document, Location, read_yaml

_SECRET = r"(?:(?:api)?key|token|secret|password|authorization)"
# Wider than the next, for where a needless match refuses no study.
SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SECRET_VARIABLE = re.compile(rf"(?:\w*_)?{_SECRET}(?:_\w+)?", re.IGNORECASE)
_KEY_VARIABLE = re.compile(rf"\w*{_SECRET}(?:_?\d\d?)?", re.IGNORECASE)
_VARIABLE = re.compile(r"(?:(?:[A-Z]{1,15}\d{0,2}[A-Z]?|\d\d?)(?:_+|\Z))+")
_PREFIXED = re.compile(
    r"(?<![A-Za-z0-9])(?:sk-|AIza|hf_|gsk_|xai-|gh[opsu]_|github_pat_)(?=[\w-]*\d)[\w-]{12,}"
)
# A flag, query parameter, header or assignment that is named as a secret, and its value.
_NAMED = re.compile(
    rf"(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?P<name>{_SECRET})(?:['\"]?\s*[=:]|['\"]?,?\s)\s*"
    r"['\"]?(?:(?:bearer|basic)\s+|(?!(?:bearer|basic)\s))(?P<value>[^\s'\"&#$\[{/-][^\s'\"&#]{3,})",
    re.IGNORECASE,
)
_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s@$][^/\s]*)@")
_FRAGMENT = re.compile(r"#([^\s$]\S*)")
# In an address, what is long and mixes letters and digits is as likely a key as anything else.
_OPAQUE = re.compile(r"(?<=[/=?&])(?=[\w.%+-]*\d)(?=[\w.%+-]*[A-Za-z])[\w.%+-]{20,}")
_SHORT_WORDS = re.compile(r"(?:(?:[A-Za-z]{1,15}|[A-Za-z]?\d{1,4}[A-Za-z]?)(?:[_.-]+|\Z))+")
_CHANGE = re.compile(r"(\S+) changed from (.*) to (.*)", re.DOTALL)
_REFERENCE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")
_SHORTEST_KEY, _SHORTEST_WITHOUT_DIGITS = 8, 16

_USE_REFERENCE = "write ${MY_KEY} in its place"
_FIXES = {
    "api_key_env": "write only the name MY_KEY here. An unset name must end in KEY or TOKEN",
    "env": "write MY_KEY here, since `env` lists names only",
    "base_url": f"name it with `api_key_env: MY_KEY`, or {_USE_REFERENCE}",
    "url": _USE_REFERENCE,
    "command": f"pass it on with `env: [MY_KEY]` under `server`, or {_USE_REFERENCE}",
    "preflight": "pass it on with `env: [MY_KEY]` under `server`",
}


def expand(text: str, setting: str) -> str:
    """Fill in each `${NAME}`. It is done at the moment of use, and the result is never stored."""
    for name, value in zip(_REFERENCE.findall(text), referenced_values(text), strict=True):
        if not value:
            raise InputError(
                f"{name} is not set, and `{setting}` in the study file needs it. "
                f"Add the line {name}=<its value> to .env, or set it in the environment."
            )
    return _REFERENCE.sub(lambda found: os.environ[found[1]].strip(), text)


def referenced_values(text: str) -> list[str]:
    return [os.environ.get(name, "").strip() for name in _REFERENCE.findall(text)]


def read_keyless_yaml(path: Path) -> Document:
    """A study file, checked before any other error can quote it."""
    document = read_yaml(path, may_quote=False)
    for at, key in find_keys(document.data):
        raise _refusal(document, at, key)
    return document


def find_keys(data: Any, at: Location = ()) -> Iterator[tuple[Location, str]]:
    """Each key in a study's data, with where it stands."""
    setting = _setting_of(at)
    if isinstance(data, str):
        yield from ((at, key) for key in keys_in(data, setting))
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from (((*at, name), key) for key in keys_in(name))
            if setting == "preflight" and isinstance(value, str):
                value = f"{name}={value}"
            yield from find_keys(value, (*at, name))
    elif isinstance(data, list) and setting == "command":  # a flag and its value are two items
        yield from find_keys(" ".join(map(str, data)), at)
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from find_keys(value, (*at, index))


def keys_in(text: str, setting: str = "") -> list[str]:
    """Known keys in any text, and whatever stands where this setting would carry one."""
    if setting in ("api_key_env", "env"):
        return [] if names_variable(text.strip(), of_key=setting == "api_key_env") else [text]
    keys = [key for key in secret_values() if key in text or key in unquote(text)]
    keys += _PREFIXED.findall(text)
    if setting:
        keys += _PASSWORD.findall(text)
        keys += [found["value"] for found in _NAMED.finditer(text) if not _is_plain(found)]
    if setting in ("base_url", "url"):
        after_host = re.sub(r"^\w+://[^/?#]*", "", text)
        keys += [part for part in _OPAQUE.findall(after_host) if not _SHORT_WORDS.fullmatch(part)]
        keys += _FRAGMENT.findall(text)
    return keys


def keys_in_change(change: str) -> list[str]:
    """Those in a sentence such as "subject.base_url changed from A to B"."""
    if not (found := _CHANGE.fullmatch(change)):
        return keys_in(change)
    setting = _setting_of(tuple(found[1].split(".")))
    values = [value for value in found.groups()[1:] if value != "unset"]
    if setting == "env":
        values = [name for value in values for name in re.findall(r"'([^']+)'", value)]
    elif setting == "preflight":
        values = [f"{found[1]}={value}" for value in values]
    return [key for value in values for key in keys_in(value, setting)]


def names_variable(text: str, of_key: bool) -> bool:
    """A key can be spelled like anything, so a name that is not set must read as words."""
    if text in os.environ or text.upper() in os.environ:
        return True
    is_words = (text.isupper() or text.islower()) and _VARIABLE.fullmatch(text.upper())
    return bool(is_words and (not of_key or _KEY_VARIABLE.fullmatch(text)))


def secret_values() -> list[str]:
    """Those of the environment and `.env`, but not a path or a word such as "not-needed"."""
    values = (v.strip() for name, v in os.environ.items() if _SECRET_VARIABLE.fullmatch(name))
    return [value for value in values if is_distinctive(value) and not value.startswith("/")]


def is_distinctive(key: str) -> bool:
    """Whether ordinary text is unlikely to hold it by chance."""
    return len(key) >= (_SHORTEST_KEY if re.search(r"\d", key) else _SHORTEST_WITHOUT_DIGITS)


def redact(text: str, keys: Iterable[str], mark: str = "[key]") -> str:
    for key in sorted(filter(None, keys), key=len, reverse=True):  # one may hold another
        text = text.replace(key, mark)
    return text


def redact_change(change: str) -> str:
    return redact(change, keys_in_change(change))


def _setting_of(at: Location) -> str:
    """Which of the settings that can carry a key this is, or is a part of."""
    names = [fold_name(part) for part in at if isinstance(part, str)]
    if names[:1] == ["server"]:
        return names[1] if names[1:2] and names[1] in _FIXES else ""
    return names[-1] if names[-1:] in (["api_key_env"], ["base_url"]) else ""


def _is_plain(found: re.Match[str]) -> bool:
    """As in `--sort-key name`: "key" has other meanings, and a short word is no secret."""
    return found["name"].lower() == "key" and bool(re.fullmatch(r"[a-z_]{1,15}", found["value"]))


def _refusal(document: Document, at: Location, key: str) -> InputError:
    setting = _setting_of(at)
    start = f"{document.place(at)}: " + (f"{at[0]}: `{setting}`" if setting else "this text")
    if setting in ("base_url", "url") and f":{key}@" in str(document.data):
        return InputError(
            f"{start} holds a password, and the study is stored in the run. Remove it."
        )
    message = (
        f"{start} seems to hold a key, and the study is stored in the run. Put the line "
        f"MY_KEY=<the key> in .env, and {_FIXES.get(setting, 'remove it here')}."
    )
    if setting in ("url", "command"):
        message += (
            " A run that began with it goes on under its own copy of the study: give --run, "
            "with neither --study nor STUDY."
        )
    return InputError(message)
