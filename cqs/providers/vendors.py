"""The tables of vendors.yaml, and a model's key and address."""

import os
import re
from pathlib import Path

import yaml
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from cqs.errors import InputError
from cqs.providers.faults import Cause
from cqs.runs.turns import StopReason
from cqs.study.keys import expand, names_variable
from cqs.study.models import ModelSpec, Url


class VendorFacts(BaseModel, extra="forbid"):
    adapter: str  # the class, as module:name
    key_variables: tuple[str, ...] = ()  # the first that is set is used
    address_variable: str = ""
    address: str = ""
    stops: dict[str, StopReason] = Field(default_factory=dict)
    # A failed batch, or item of one, has an error's code but no HTTP status.
    status_of_code: dict[str, int] = Field(default_factory=dict)
    status_of_other_codes: int = 500
    causes: tuple[Cause, ...] = ()  # where the HTTP status would mislead; the first that fits


class HostFacts(BaseModel, extra="forbid"):
    vendors: dict[str, VendorFacts]  # only the adapter and the keys
    sign_in: str  # how to get credentials
    causes: tuple[Cause, ...]  # tried before the vendor's


_TABLES = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
COMMON_CAUSES = [Cause(**cause) for cause in _TABLES.pop("common_causes")]
HOSTS = {name: HostFacts(**facts) for name, facts in _TABLES.pop("hosts").items()}
VENDORS = {name: VendorFacts(**facts) for name, facts in _TABLES.items()}


def facts_of(spec: ModelSpec) -> VendorFacts:
    """A host is never sent the key that is meant for the vendor's own service."""
    facts = VENDORS[spec.vendor]
    if spec.host is None:
        return facts
    host = HOSTS[spec.host]
    there = host.vendors[spec.vendor].model_dump(include={"adapter", "key_variables"})
    return facts.model_copy(update=there | {"causes": host.causes + facts.causes})


def key_variable(spec: ModelSpec) -> str | None:
    """The variable that holds the model's key, or None if it needs no key."""
    variables = (spec.api_key_env,) if spec.api_key_env else facts_of(spec).key_variables
    if spec.vendor == "local" or not variables:
        return None
    if not names_variable(variables[0], of_key=True):
        raise InputError(
            f"`api_key_env` of {spec.model} should name a variable that is set, such as "
            "MY_API_KEY. The key itself goes in .env, never in the study file."
        )
    for variable in (*variables, variables[0].upper()):  # names in .env are read in capitals
        secret = os.environ.get(variable, "").strip()
        if re.search(r"[^!-~]", secret):
            raise InputError(
                f"{variable} holds a space or a character that no key has. "
                "Copy the key again, into .env or the environment."
            )
        if secret:
            return variable
    if spec.host and not spec.api_key_env:
        return None  # the cloud's own credentials are sought
    raise InputError(
        f"{' or '.join(variables)} is not set, and {spec.model} ({spec.vendor}) needs a key. "
        f"Add the line {variables[0]}=<your key> to .env, or set it in the environment."
    )


def find_address(spec: ModelSpec) -> str:
    if spec.base_url:
        return expand(spec.base_url, "base_url")
    if spec.host == "bedrock":
        return f"https://bedrock-runtime.{spec.region}.amazonaws.com"
    if spec.host == "vertex":
        wide = {"global": "aiplatform", "us": "aiplatform.us.rep", "eu": "aiplatform.eu.rep"}
        return f"https://{wide.get(str(spec.region), f'{spec.region}-aiplatform')}.googleapis.com"
    vendor = VENDORS[spec.vendor]
    address = os.environ.get(vendor.address_variable, "").strip() or vendor.address
    try:
        return TypeAdapter(Url).validate_python(address)
    except ValidationError:
        raise InputError(
            f"{vendor.address_variable} should be an address with no password, such as "
            f"{vendor.address}. Correct it or remove it, in .env or the environment."
        ) from None
