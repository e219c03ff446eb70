"""Reading a finished batch so that no item spoils the others, and none passes as free."""

import json
from collections.abc import Callable, Collection, Iterable
from typing import Any

from cqs.providers.base import VendorError
from cqs.providers.faults import UNREADABLE
from cqs.providers.replies import read_json
from cqs.runs.turns import Reply

Outcomes = dict[str, Reply | VendorError]


def json_lines(content: bytes) -> list[Any]:
    """A line that is not JSON becomes None."""
    return [_lenient_json(line) for line in content.splitlines() if line.strip()]


def read_items(
    items: Iterable[Any],
    sent: Collection[str],
    id_of: Callable[[Any], str],
    outcome_of: Callable[[Any], Reply | VendorError | None],
    not_a_reply: Callable[[Exception], VendorError],
    *,
    lists_all: bool = True,
) -> Outcomes:
    """`outcome_of` gives None for an item that was not run, which is left out.

    `lists_all` is false where the vendor may omit such items instead.
    """
    listed: dict[str, Reply | VendorError | None] = {}
    has_nameless_item = False
    for item in items:
        try:
            name = id_of(item)
        except UNREADABLE:
            has_nameless_item = True
            continue
        try:
            listed[name] = outcome_of(read_json(json.dumps(item)))
        except VendorError as fault:
            listed[name] = fault
        except UNREADABLE as unreadable:
            listed[name] = not_a_reply(unreadable)
    if lists_all or has_nameless_item:
        if not listed:  # more likely a proxy's page, so the batch is worth fetching again
            raise ValueError("it holds no results")
        if listed.keys() <= set(sent):  # or this is another batch, which the caller must notice
            lost = not_a_reply(ValueError("the batch's results lack this item"))
            listed |= {name: lost for name in sent if name not in listed}
    return {name: outcome for name, outcome in listed.items() if outcome is not None}


def fail_every_item(ids: Iterable[str], fault: VendorError) -> Outcomes:
    """A batch that is turned down as a whole says nothing against any one of its requests."""
    if fault.kind == "rejected":
        fault.kind = "settings"
    fault.nothing_sent = True
    return dict.fromkeys(ids, fault)


def _lenient_json(line: bytes) -> Any:
    try:
        return json.loads(line)
    except ValueError:
        return None
