"""Reading a finished batch so that no item spoils the others, and none passes as free."""

import json
from abc import abstractmethod
from collections.abc import Collection, Iterable
from typing import Any

from cqs.providers.base import VendorError
from cqs.providers.faults import Cause, StatusFault
from cqs.providers.remote import RemoteProvider
from cqs.providers.replies import lenient_json, read_json
from cqs.runs.turns import Reply

Outcomes = dict[str, Reply | VendorError]

# What reading a body that is not shaped like a reply raises.
_UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)


class BatchingProvider(RemoteProvider):
    async def collect(self, batch_id: str, sent: Collection[str] = ()) -> Outcomes | None:
        try:
            async with self._attempt():
                return await self._collect(batch_id, sent)
        except StatusFault as fault:
            if not fault.cause.is_not_found:
                raise
            # What was not found is the batch, and not the model.
            raise StatusFault(fault.status, Cause(kind="rejected"), fault.said, None) from None

    @abstractmethod
    async def _collect(self, batch_id: str, sent: Collection[str]) -> Outcomes | None: ...

    @abstractmethod
    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError | None:
        """None for an item that was not run."""

    def _id_of(self, item: Any) -> Any:
        return item["custom_id"]

    def _read_items(self, items: list[Any], sent: Collection[str], lists_all: bool) -> Outcomes:
        """`lists_all` is false where the vendor may omit the items that were not run."""
        listed: dict[str, Reply | VendorError | None] = {}
        has_nameless_item = False
        for item in items:
            try:
                name = self._id_of(item)
            except _UNREADABLE:
                has_nameless_item = True
                continue
            try:
                listed[name] = self._outcome(read_json(json.dumps(item)))
            except VendorError as fault:
                listed[name] = fault
            except _UNREADABLE as unreadable:
                listed[name] = self._not_a_reply(unreadable)
        if lists_all or has_nameless_item:
            if not listed:  # more likely a proxy's page, so the batch is worth fetching again
                raise ValueError("it holds no results")
            if listed.keys() <= set(sent):  # or this is another batch, which the caller must notice
                lost = self._not_a_reply(ValueError("the batch's results lack this item"))
                listed |= {name: lost for name in sent if name not in listed}
        return {name: outcome for name, outcome in listed.items() if outcome is not None}


def fail_every_item(ids: Iterable[str], fault: VendorError) -> Outcomes:
    """A batch that is turned down as a whole says nothing against any one of its requests."""
    if fault.kind == "rejected":
        fault.kind = "settings"
    fault.nothing_sent = True
    return dict.fromkeys(ids, fault)


def json_lines(content: bytes) -> list[Any]:
    return [lenient_json(line) for line in content.splitlines() if line.strip()]
