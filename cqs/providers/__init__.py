"""Language models behind one interface. A vendor's SDK is imported only when it is opened."""

import pkgutil

from cqs.providers.base import Provider
from cqs.providers.vendors import facts_of, key_variable
from cqs.study.keys import expand
from cqs.study.models import ModelSpec


def require_key(spec: ModelSpec) -> None:
    """Raise InputError if the model needs a key and has none."""
    key_variable(spec)
    expand(spec.base_url or "", "base_url")


def open_provider(spec: ModelSpec) -> Provider:
    require_key(spec)
    provider: Provider = pkgutil.resolve_name(facts_of(spec).adapter)(spec)
    return provider
