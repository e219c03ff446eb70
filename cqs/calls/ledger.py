"""Every call is written down before it is made, so quota and budget hold across invocations."""

import os
import re
import uuid
from collections import Counter
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from cqs.files.jsonl import Appender, Follower
from cqs.runs.batches import open_submissions
from cqs.runs.folder import RunFolder
from cqs.runs.locks import Presence, taking_turns
from cqs.runs.records import Record, now
from cqs.runs.shards import WHOLE, Shard

_FILE_NAME = re.compile(r"(?P<caller>[^.]+)(\.shard-(?P<index>\d+)-of-(?P<count>\d+))?\.jsonl")

# A "lost" call got no reply and may have been billed; an "unsent" one never left the machine.
Outcome = Literal["paid", "lost", "unsent"]


class Entry(Record):
    """A call or a batch is first "held" at the most that it can cost, and then has an outcome."""

    call: str
    event: Literal["held"] | Outcome
    usd: float = 0
    day: str | None = None  # the vendor's day, when held; None for a batch, which no quota counts
    timestamp: str = Field(default_factory=now)


@dataclass
class Account:
    """The totals of one file: one caller in one shard."""

    caller: str
    shard: Shard
    follower: Follower[Entry]
    held: dict[str, Entry] = field(default_factory=dict)
    paid_usd: float = 0
    calls_by_day: Counter[str | None] = field(default_factory=Counter)
    _held_for_lost_usd: float = 0
    _largest_share_paid: float = 0

    @property
    def unconfirmed_usd(self) -> float:
        """A lost call counts like the dearest one seen, and in full until one has been seen."""
        lost_usd = self._held_for_lost_usd * (self._largest_share_paid or 1)
        return lost_usd + sum(entry.usd for entry in self.held.values())

    @property
    def committed_usd(self) -> float:
        return self.paid_usd + self.unconfirmed_usd

    def catch_up(self) -> None:
        for entry in self.follower.new_records():
            if entry.event == "held":
                self.held[entry.call] = entry
                self.calls_by_day[entry.day] += 1
            elif (hold := self.held.pop(entry.call, None)) is None:
                continue  # settled once already, just before a crash
            elif entry.event == "unsent":
                self.calls_by_day[hold.day] -= 1
            elif entry.event == "lost":
                self._held_for_lost_usd += hold.usd
            elif hold.usd:
                self.paid_usd += entry.usd
                self._largest_share_paid = max(self._largest_share_paid, entry.usd / hold.usd)


class Ledger:
    """One process's view of all the accounts. It writes only those of its own shard."""

    def __init__(self, run: RunFolder, shard: Shard = WHOLE) -> None:
        self._run, self.shard = run, shard
        self._folder = run.path / "ledger"
        self._accounts: dict[str, Account] = {}
        self._appenders: dict[str, Appender] = {}
        # Who waits for money asks these whether any of what is held is about to come back.
        self.awaiting_replies = Presence(run, f"replies{shard.suffix}")
        self.awaiting_batches = Presence(run, f"batches{shard.suffix}")

    def accounts(self, caller: str | None = None) -> list[Account]:
        with suppress(FileNotFoundError):
            for name in os.listdir(self._folder):  # noqa: PTH208 (this runs before every call)
                if name not in self._accounts:
                    self._discover(name)
        accounts = [a for a in self._accounts.values() if caller in (None, a.caller)]
        for account in accounts:
            account.catch_up()
        return accounts

    def calls_left(self, caller: str, day: str, quota: int) -> int:
        """Of this shard's share of what the rest of the run has left of the quota."""
        own, siblings, others = (
            sum(account.calls_by_day[day] for account in group)
            for group in self._split(self.accounts(caller))
        )
        share = len(range(self.shard.index, quota - others, self.shard.count))
        return min(share, quota - others - siblings) - own

    def usd_left(self, budget_usd: float) -> float:
        own, siblings, others = (
            sum(account.committed_usd for account in group)
            for group in self._split(self.accounts())
        )
        share = (budget_usd - others) / self.shard.count
        return min(share, budget_usd - others - siblings) - own

    def held_for_batches_usd(self) -> float:
        own, _, others = self._split(self.accounts())
        return sum(e.usd for account in own + others for e in account.held.values() if not e.day)

    def hold(
        self, caller: str, usd: float, day: str | None, budget_usd: float | None
    ) -> str | None:
        """The call's id, or None if the budget has no room for it."""
        entry = Entry(call=uuid.uuid4().hex[:16], event="held", usd=usd, day=day)
        with self._budget_turn():
            if budget_usd is not None and usd > max(self.usd_left(budget_usd), 0):
                return None
            self._append(caller, entry, sync=day is None)
            self.awaiting_replies.add(entry.call)
        return entry.call

    def may_yet_afford(self, usd: float, budget_usd: float, *, after_batches: bool) -> bool:
        """Now, or once the replies that any process awaits have cost less than is held for them."""
        with self._budget_turn():
            return (
                self.awaiting_replies.anywhere()
                or (after_batches and self.awaiting_batches.anywhere())
                or usd <= self.usd_left(budget_usd)
            )

    def settle(self, caller: str, call: str, outcome: Outcome, usd: float = 0) -> None:
        try:
            self._append(caller, Entry(call=call, event=outcome, usd=usd))
        finally:
            self.awaiting_replies.discard(call)

    def settle_abandoned(self, caller: str) -> None:
        """Settle what a killed process left held. Call it while holding the caller's claim."""
        pending = {submission.id for submission in open_submissions(self._run, caller)}
        own, _, _ = self._split(self.accounts(caller))
        for hold in [hold for account in own for hold in account.held.values()]:
            if hold.day:
                self.settle(caller, hold.call, "lost")
            elif hold.call not in pending:
                self.settle(caller, hold.call, "unsent")

    def close(self) -> None:
        self.awaiting_replies.close()
        self.awaiting_batches.close()
        for appender in self._appenders.values():
            appender.close()

    def _budget_turn(self) -> AbstractContextManager[None]:
        """Another vendor's process may be about to take the same last dollar."""
        return taking_turns(self._run, f"budget{self.shard.suffix}")

    def _split(self, accounts: list[Account]) -> tuple[list[Account], list[Account], list[Account]]:
        """This shard's accounts, those of its siblings, and those from outside its split."""
        split = [a for a in accounts if a.shard.count == self.shard.count]
        return (
            [a for a in split if a.shard.index == self.shard.index],
            [a for a in split if a.shard.index != self.shard.index],
            [a for a in accounts if a.shard.count != self.shard.count],
        )

    def _append(self, caller: str, entry: Entry, sync: bool = False) -> None:
        if caller not in self._appenders:
            self._appenders[caller] = Appender(self._run.file(f"ledger/{caller}", self.shard))
        self._appenders[caller].append(entry, sync=sync)

    def _discover(self, file_name: str) -> None:
        if name := _FILE_NAME.fullmatch(file_name):
            shard = Shard(int(name["index"]), int(name["count"])) if name["count"] else WHOLE
            follower = Follower(self._folder / file_name, Entry)
            self._accounts[file_name] = Account(name["caller"], shard, follower)
