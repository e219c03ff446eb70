"""Every call is written down before it is made, so quota and budget hold across invocations."""

import re
import uuid
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field

from cqs.files.jsonl import Appender, Follower
from cqs.runs.batches import open_submissions
from cqs.runs.folder import RunFolder
from cqs.runs.locks import taking_turns
from cqs.runs.records import Record, now
from cqs.runs.shards import WHOLE, Shard

_FILE_NAME = re.compile(r"(?P<caller>[^.]+)(\.shard-(?P<index>\d+)-of-(?P<count>\d+))?\.jsonl")


class Entry(Record):
    """A call "held" at the most it can cost, later "paid", or "assumed" if its reply was lost."""

    call: str
    event: Literal["held", "paid", "assumed"]
    usd: float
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
    assumed_usd: float = 0
    dearest_call_usd: float = 0
    calls_by_day: Counter[str | None] = field(default_factory=Counter)

    @property
    def held_usd(self) -> float:
        return sum(entry.usd for entry in self.held.values())

    @property
    def committed_usd(self) -> float:
        return self.paid_usd + self.assumed_usd + self.held_usd

    def catch_up(self) -> None:
        for entry in self.follower.new_records():
            if entry.event == "held":
                self.held[entry.call] = entry
                self.calls_by_day[entry.day] += 1
            elif (hold := self.held.pop(entry.call, None)) is None:
                continue  # settled once already, just before a crash
            elif entry.event == "assumed":
                self.assumed_usd += entry.usd
            else:
                self.paid_usd += entry.usd
                if hold.day:
                    self.dearest_call_usd = max(self.dearest_call_usd, entry.usd)


class Ledger:
    """One process's view of all the accounts. It writes only those of its own shard."""

    def __init__(self, run: RunFolder, shard: Shard = WHOLE) -> None:
        self._run, self._shard = run, shard
        self._folder = run.path / "ledger"
        self._accounts: dict[str, Account] = {}
        self._appenders: dict[str, Appender] = {}
        self.calls_in_flight: set[str] = set()  # of this process, batches aside

    def accounts(self, caller: str | None = None) -> list[Account]:
        for path in self._folder.glob("*.jsonl"):
            self._account_at(path).catch_up()
        return [a for a in self._accounts.values() if caller in (None, a.caller)]

    def calls_left(self, caller: str, day: str, quota: int) -> int:
        """Of this shard's share of what the rest of the run has left of the quota."""
        own, others = self._split(self.accounts(caller))
        rest = quota - sum(account.calls_by_day[day] for account in others)
        share = len(self._shard.select(range(rest)))
        return share - sum(account.calls_by_day[day] for account in own)

    def usd_left(self, budget_usd: float) -> float:
        own, others = self._split(self.accounts())
        share = (budget_usd - sum(a.committed_usd for a in others)) / self._shard.count
        return share - sum(account.committed_usd for account in own)

    def hold(
        self, caller: str, usd: float, day: str | None, budget_usd: float | None
    ) -> str | None:
        """The call's id, or None if the budget has no room for it."""
        entry = Entry(call=uuid.uuid4().hex[:16], event="held", usd=usd, day=day)
        # Another vendor's process may be about to take the same last dollar.
        with taking_turns(self._run, f"budget{self._shard.suffix}"):
            if budget_usd is not None and usd > max(self.usd_left(budget_usd), 0):
                return None
            self._append(caller, entry)
        if day:
            self.calls_in_flight.add(entry.call)
        return entry.call

    def pay(self, caller: str, call: str, usd: float) -> None:
        self.calls_in_flight.discard(call)
        self._append(caller, Entry(call=call, event="paid", usd=usd))

    def assume(self, caller: str, call: str) -> None:
        """A lost call may have been billed: count it as the dearest one seen.

        Before any has been seen it stays held, at the most that it can cost.
        """
        self.calls_in_flight.discard(call)
        account = self._own_account(caller)
        hold = account.held[call]
        if hold.day is None:
            self._append(caller, Entry(call=call, event="assumed", usd=hold.usd))
        elif account.dearest_call_usd:
            usd = min(hold.usd, account.dearest_call_usd)
            self._append(caller, Entry(call=call, event="assumed", usd=usd))

    def settle_abandoned(self, caller: str) -> None:
        """Settle what a killed process left held. Call it while holding the caller's claim."""
        pending = {submission.id for submission in open_submissions(self._run, caller)}
        for call, hold in list(self._own_account(caller).held.items()):
            if hold.day:
                self.assume(caller, call)
            elif call not in pending:  # a batch that was held for and never sent
                self.pay(caller, call, 0)

    def close(self) -> None:
        for appender in self._appenders.values():
            appender.close()

    def _split(self, accounts: list[Account]) -> tuple[list[Account], list[Account]]:
        """This shard's accounts, and those from outside its split. Siblings have their shares."""
        own = [a for a in accounts if a.shard == self._shard]
        return own, [a for a in accounts if a.shard.count != self._shard.count]

    def _append(self, caller: str, entry: Entry) -> None:
        if caller not in self._appenders:
            self._appenders[caller] = Appender(self._run.file(f"ledger/{caller}", self._shard))
        self._appenders[caller].append(entry, sync=False)

    def _own_account(self, caller: str) -> Account:
        account = self._account_at(self._run.file(f"ledger/{caller}", self._shard))
        account.catch_up()
        return account

    def _account_at(self, path: Path) -> Account:
        if path.name not in self._accounts:
            name = _FILE_NAME.fullmatch(path.name)
            shard = (
                Shard(int(name["index"]), int(name["count"])) if name and name["count"] else WHOLE
            )
            caller = path.name.partition(".")[0]
            self._accounts[path.name] = Account(caller, shard, Follower(path, Entry))
        return self._accounts[path.name]
