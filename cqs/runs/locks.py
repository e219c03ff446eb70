"""Keeping processes on one run folder apart. The system frees a lock when its holder dies."""

import errno
import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from cqs.errors import WorkLeft
from cqs.runs.folder import RunFolder
from cqs.runs.shards import WHOLE, Shard

_LOCKS = ".locks"


@contextmanager
def taking_turns(run: RunFolder, name: str) -> Iterator[None]:
    """Wait for a lock that nobody holds for long."""
    with _lock_file(run, name) as file:
        fcntl.lockf(file, fcntl.LOCK_EX)
        yield


@contextmanager
def claim(run: RunFolder, work: str, shard: Shard, query_count: int) -> Iterator[None]:
    """Refuse if another process is doing this work on any of the same queries.

    Byte k of the lock file stands for query k, so any two ways of sharding exclude each other
    exactly where they overlap.
    """
    # A length of 0 locks the whole file.
    spans = [(0, 0)] if shard == WHOLE else [(1, k) for k in shard.select(range(query_count))]
    with _lock_file(run, work.replace(" ", "-")) as file:
        try:
            for length, start in spans:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, length, start)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EAGAIN):
                raise
            # All the locks, since a lost machine holds the budget's and the manifest's too.
            raise WorkLeft(
                f"{run.path}: `{work}` is already running in another process, and both would "
                "pay for the same calls. Wait for it, or stop it. A machine that was lost can "
                "leave its locks on an NFS share: only if no cqs process is using this run on "
                f"any machine, delete the folder {run.home / _LOCKS} and run the command again."
            ) from None
        yield


class InFlightLock:
    """A set, of which every process can ask whether it is empty in all of them."""

    def __init__(self, run: RunFolder, name: str) -> None:
        self._run, self._name = run, name
        self._members: set[str] = set()
        self._file: BinaryIO | None = None

    def add(self, member: str) -> None:
        if not self._members:
            self._file = self._file or _lock_file(self._run, self._name)
            fcntl.flock(self._file, fcntl.LOCK_SH)
        self._members.add(member)

    def discard(self, member: str) -> None:
        self._members.discard(member)
        if self._file and not self._members:
            fcntl.flock(self._file, fcntl.LOCK_UN)

    @contextmanager
    def including(self, member: str) -> Iterator[None]:
        self.add(member)
        try:
            yield
        finally:
            self.discard(member)

    def anywhere(self) -> bool:
        with _lock_file(self._run, self._name) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._members, self._file = set(), None


def _lock_file(run: RunFolder, name: str) -> BinaryIO:
    path = run.home.joinpath(_LOCKS, name)
    try:
        return path.open("ab", buffering=0)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("ab", buffering=0)
