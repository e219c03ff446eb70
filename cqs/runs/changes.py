"""What differs between two states of a study, in the words of the study file."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cqs.runs.manifest import Manifest
from cqs.study.keys import redact_change
from cqs.study.models import OPERATIONAL

_LONGEST_VALUE_SHOWN = 40
_SHAPES_NO_RECORD = re.compile(
    r"name|budget_usd|contrasts|(criteria|roles|experts)\b.*|the order.*|battery\..+\.(?!text$)\w+"
    r"|server\.(env|preflight|timeout_s|outage_pattern)"
    rf"|(subject|(judges|subjects)\.\w+)\.({'|'.join(sorted(OPERATIONAL))})(\.\w+)?"
)
_MAY_BE_ADDED = re.compile(r"battery\..+|(judges|conditions|subjects)\.\w+")


class Change(NamedTuple):
    name: str
    old: Any
    new: Any

    @property
    def is_addition(self) -> bool:
        return self.old is None and isinstance(self.new, dict)

    @property
    def is_harmless(self) -> bool:
        """For the message alone: what is stale is decided by each record's hash."""
        if self.name in ("passes", "repeats"):
            return bool(self.new > self.old)
        if self.is_addition and _MAY_BE_ADDED.fullmatch(self.name):
            return True
        return bool(_SHAPES_NO_RECORD.fullmatch(self.name))

    def __str__(self) -> str:
        if self.is_addition:
            return f"{self.name} was added"
        if self.new is None and isinstance(self.old, dict):
            return f"{self.name} was removed"
        if max(len(str(self.old)), len(str(self.new))) > _LONGEST_VALUE_SHOWN:
            return f"{self.name} changed"
        old, new = ("unset" if value is None else value for value in (self.old, self.new))
        return redact_change(f"{self.name} changed from {old} to {new}")


def differences(old: Any, new: Any, name: str = "") -> Iterator[Change]:
    """Between two JSON values. What is absent counts as null."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), f"{name}.{key}" if name else key)
    elif old != new:
        yield Change(name, old, new)


def study_changes(old: Manifest, new: Manifest) -> list[Change]:
    changes = list(differences(_content(old), _content(new)))
    # Mappings are equal in any order.
    shared = old.study.conditions.keys() & new.study.conditions.keys()
    before, after = (", ".join(c for c in m.study.conditions if c in shared) for m in (old, new))
    return [*changes, *differences(before, after, "the order of conditions")]


def _content(manifest: Manifest) -> dict[str, Any]:
    """The study with its files' content in place of their paths: moving a file is no change."""
    study, hashes = manifest.study.model_dump(mode="json"), manifest.hashes
    del study["queries"], study["server"]["folder"]
    if study["subjects"]:
        del study["subject"]
    for name, condition in study["conditions"].items():
        own = manifest.inputs_of(name)
        condition |= {"pack": own.guidance, "corpus": own.corpus or condition["corpus"]}
    return study | {
        "battery": {query.id: query.model_dump(mode="json") for query in manifest.queries},
        "pack": hashes.guidance,
        "corpus": hashes.corpus,
        "census": hashes.census or study["census"],
    }
