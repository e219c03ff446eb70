"""One caller's failed attempts, and what they say of whether the fault is the task's own."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from cqs.runs.records import Failure

TRANSIENT = ("rate_limit", "overload", "connection")  # kinds that are worth waiting out


class Attempts:
    """By task label. A fault is a task's own if a try begun after its first failure succeeded."""

    def __init__(self, failures: Iterable[Failure] = (), last_success: str = "") -> None:
        self.count = 0
        self._kinds: dict[str, Counter[str]] = defaultdict(Counter)
        self._first_failed: dict[str, int] = {}  # the count just before
        self._count_before_success = 0
        for failure in sorted(failures, key=lambda failure: failure.timestamp):
            self.failed(failure.task, failure.kind)
            if failure.timestamp < last_success:
                self.succeeded(self.count)

    def of(self, label: str) -> Counter[str]:
        """Counted by kind."""
        return self._kinds.get(label, Counter())

    def failed(self, label: str, kind: str) -> None:
        self._first_failed.setdefault(label, self.count)
        self._kinds[label][kind] += 1
        self.count += 1

    def succeeded(self, count_at_start: int) -> None:
        self._count_before_success = max(self._count_before_success, count_at_start)

    def is_own_fault(self, label: str) -> bool:
        return self._first_failed[label] < self._count_before_success
