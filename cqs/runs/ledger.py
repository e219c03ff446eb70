"""Every call is written down before it is made, so quota and budget hold across invocations."""

import os
import re
import uuid
from collections import Counter
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import Field

from cqs.files.jsonl import Appender, Follower
from cqs.runs.batches import open_submissions
from cqs.runs.folder import RunFolder
from cqs.runs.locks import InFlightLock, taking_turns
from cqs.runs.records import Record, now
from cqs.runs.shards import WHOLE, Shard

_FILE_NAME = re.compile(
    r"(?P<caller>[^.]+)(\.shard-(?P<index>\d+)-of-(?P<count>\d+)|\.restored)?\.jsonl"
)
_ROUNDING_USD = 1e-6

# A "lost" call got no reply and may have been billed; an "unsent" one never left the machine.
Outcome = Literal["paid", "lost", "unsent"]


class Entry(Record):
    """A call or a batch is first "held" at the most that it can cost, and then has an outcome."""

    call: str
    event: Literal["held", "restored"] | Outcome  # "restored" stands for entries that were lost
    usd: float = 0
    lost_usd: float = 0  # when a batch is paid: the most that its unreadable replies can have cost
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
    lost_usd: float = 0  # the most that the calls with no reply can have cost
    was_restored: bool = False
    calls_by_day: Counter[str | None] = field(default_factory=Counter)

    @property
    def unconfirmed_usd(self) -> float:
        return self.lost_usd + sum(entry.usd for entry in self.held.values())

    @property
    def committed_usd(self) -> float:
        return self.paid_usd + self.unconfirmed_usd

    def catch_up(self) -> None:
        for _, entry in self.follower.new_records():
            if entry.event == "held":
                self.held[entry.call] = entry
                self.calls_by_day[entry.day] += 1
            elif entry.event == "restored":
                self.paid_usd += entry.usd
                self.was_restored = True
            elif (hold := self.held.pop(entry.call, None)) is None:
                continue  # settled once already, just before a crash
            elif entry.event == "unsent":
                self.calls_by_day[hold.day] -= 1
            elif entry.event == "lost":
                self.lost_usd += hold.usd
            else:
                self.paid_usd += entry.usd
                self.lost_usd += entry.lost_usd


class Spending(NamedTuple):
    """One caller's money. Every total that cqs shows is made of these."""

    paid_usd: float
    unconfirmed_usd: float  # the most that calls pending, in flight or lost can cost
    unlisted_usd: float  # of `paid_usd`: what the records show and the ledger lacks
    was_restored: bool


class Ledger:
    """One process's view of all the accounts. It writes only those of its own shard."""

    def __init__(self, run: RunFolder, shard: Shard = WHOLE) -> None:
        self._run, self.shard = RunFolder(run.home), shard
        self._folder = run.home / "ledger"
        self._accounts: dict[str, Account] = {}
        self._appenders: dict[str, Appender] = {}
        # Who waits for money asks these whether any of what is held is about to come back.
        self.awaiting_replies = InFlightLock(run, f"replies{shard.suffix}")
        self.awaiting_batches = InFlightLock(run, f"batches{shard.suffix}")

    def accounts(self, caller: str | None = None) -> list[Account]:
        with suppress(FileNotFoundError):
            for name in os.listdir(self._folder):  # noqa: PTH208 (this runs before every call)
                if name not in self._accounts:
                    self._discover(name)
        accounts = [a for a in self._accounts.values() if caller in (None, a.caller)]
        for account in accounts:
            account.catch_up()
        return accounts

    def callers(self) -> set[str]:
        return {account.caller for account in self.accounts()}

    def spending(self, caller: str, recorded_usd: float) -> Spending:
        """A call is entered before its record, so a whole ledger never shows less than they do."""
        accounts = self.accounts(caller)
        unlisted_usd = recorded_usd - sum(account.committed_usd for account in accounts)
        unlisted_usd = unlisted_usd if unlisted_usd > _ROUNDING_USD else 0
        return Spending(
            sum(account.paid_usd for account in accounts) + unlisted_usd,
            sum(account.unconfirmed_usd for account in accounts),
            unlisted_usd,
            any(account.was_restored for account in accounts),
        )

    def restore(self, caller: str, recorded_usd: float) -> None:
        """Enter what only the records show, or losing the ledger would renew the budget."""
        with self._turn(), Appender(self._run.file(f"ledger/{caller}.restored")) as log:
            if usd := self.spending(caller, recorded_usd).unlisted_usd:
                log.append(Entry(call="", event="restored", usd=usd))

    def calls_left(self, caller: str, day: str, quota: int) -> int:
        """Of this shard's share of what the rest of the run has left of the quota."""
        own, siblings, others = (
            sum(account.calls_by_day[day] for account in group)
            for group in self._split(self.accounts(caller))
        )
        # With fewer calls than shards, each may take one that no other has taken.
        share = max(len(range(self.shard.index, quota - others, self.shard.count)), 1)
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

    def lost_usd(self) -> float:
        return sum(account.lost_usd for account in self.accounts())

    def hold(
        self,
        caller: str,
        usd: float,
        day: str | None,
        budget_usd: float | None,
        quota: int | None = None,
    ) -> str | None:
        """The call's id, or None if the budget or the day's quota has no room for it."""
        entry = Entry(call=uuid.uuid4().hex[:16], event="held", usd=usd, day=day)
        with self._turn():
            if budget_usd is not None and usd > max(self.usd_left(budget_usd), 0):
                return None
            if day and quota and self.calls_left(caller, day, quota) <= 0:
                return None
            self._append(caller, entry, sync=day is None)
            self.awaiting_replies.add(entry.call)
        return entry.call

    def may_yet_afford(self, usd: float, budget_usd: float, *, after_batches: bool) -> bool:
        """Now, or once the replies that any process awaits have cost less than is held for them."""
        with self._turn():
            return (
                self.awaiting_replies.anywhere()
                or (after_batches and self.awaiting_batches.anywhere())
                or usd <= self.usd_left(budget_usd)
            )

    def settle(
        self, caller: str, call: str, outcome: Outcome, usd: float = 0, lost_usd: float = 0
    ) -> None:
        try:
            self._append(caller, Entry(call=call, event=outcome, usd=usd, lost_usd=lost_usd))
        finally:
            self.awaiting_replies.discard(call)

    def settle_abandoned(self, caller: str) -> None:
        """Settle what a killed process left held. Call it while holding the caller's claim."""
        pending = {s.id for run in self._run.family() for s in open_submissions(run, caller)}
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

    def _turn(self) -> AbstractContextManager[None]:
        """Another process may be about to take the same last dollar or call."""
        return taking_turns(self._run, "budget")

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
