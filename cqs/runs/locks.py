"""Keeping processes on one run folder apart. The system frees a lock when its holder dies."""

import errno
import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from cqs.errors import InputError
from cqs.runs.folder import RunFolder
from cqs.runs.shards import WHOLE, Shard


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
            raise InputError(
                f"{run.path}: `{work}` is already running in another process, and both would "
                "pay for the same calls. Wait for it, or stop it."
            ) from None
        yield


def _lock_file(run: RunFolder, name: str) -> BinaryIO:
    folder = run.path / ".locks"
    folder.mkdir(parents=True, exist_ok=True)
    return (folder / name).open("ab")
