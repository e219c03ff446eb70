"""Append-only JSON Lines that survive `kill -9` and a full disk."""

import itertools
import json
import os
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ValidationError

from cqs.errors import InputError
from cqs.files.validation import first_problem

# Waiting for the disk holds up every call in flight, so a burst of records shares one wait.
SYNC_EVERY_S = 1

M = TypeVar("M", bound=BaseModel)


class Place(NamedTuple):
    path: Path
    line: int
    offset: int

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}"


class Follower(Generic[M]):
    """Reads a file that another process may be appending to, each record once."""

    def __init__(self, path: Path, model: type[M]) -> None:
        self._path, self._model = path, model
        self._offset = self._lines = 0

    def new_records(self) -> Iterator[tuple[Place, M]]:
        """Without blank lines, or the torn end of an interrupted write."""
        if self._path.stat().st_size <= self._offset:
            return
        with self._path.open("rb") as file:
            file.seek(self._offset)
            for line in file:
                # A restarted writer replaces a torn end, whose bytes may still be in our buffer.
                if _is_torn(line) or line != os.pread(file.fileno(), len(line), self._offset):
                    return
                place = Place(self._path, self._lines + 1, self._offset)
                self._offset += len(line)
                self._lines += line.endswith(b"\n")
                if line.strip():
                    yield place, _parse(place, line, self._model)


def read_records(path: Path, model: type[M]) -> Iterator[M]:
    """A file that is not there has none, even if it was listed a moment ago."""
    with suppress(FileNotFoundError):
        yield from (record for _, record in Follower(path, model).new_records())


def lines_at(places: Iterable[Place]) -> Iterator[tuple[Place, bytes]]:
    for path, own in itertools.groupby(places, lambda place: place.path):
        with path.open("rb") as file:
            for place in own:
                file.seek(place.offset)
                yield place, file.readline()


def records_at(places: Iterable[Place], model: type[M]) -> Iterator[M]:
    return (_parse(place, line, model) for place, line in lines_at(places))


def _parse(place: Place, line: bytes, model: type[M]) -> M:
    try:
        return model.model_validate_json(line)
    except ValidationError as error:
        raise InputError(
            f"{place}: not a valid record ({first_problem(error)}). "
            "Restore the line, or delete it to have that work done again."
        ) from None


def _is_torn(line: bytes) -> bool:
    if line.endswith(b"\n"):
        return False
    try:
        json.loads(line)
    except ValueError:
        return True
    return False


class Appender:
    """Adds records to a file that this process alone writes. The file appears with the first."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None
        self._sync_due = 0.0
        self._proven_room = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def append(self, *records: BaseModel, sync: bool = False) -> None:
        """The records outlive a killed process at once, and a lost machine once synced."""
        if not records:
            return
        if self._descriptor is None:
            self._descriptor = self._open()
        data = b"".join(r.model_dump_json(by_alias=True).encode() + b"\n" for r in records)
        self._proven_room -= len(data)
        try:
            while data:
                data = data[os.write(self._descriptor, data) :]
            if sync or time.monotonic() >= self._sync_due:
                os.fsync(self._descriptor)
                self._sync_due = time.monotonic() + SYNC_EVERY_S
        except OSError as error:
            self._release()  # so that the next append mends the torn end first
            error.filename = str(self.path)
            raise

    def require_room(self, size: int) -> None:
        """Raise OSError unless the file can grow by so many bytes.

        It is tried on a sparse file of the same length, since others may be reading this one.
        """
        if self._proven_room >= size:
            return
        folder = next(parent for parent in self.path.parents if parent.exists())
        try:
            with tempfile.TemporaryFile(dir=folder) as trial:
                trial.seek(self.path.stat().st_size if self.path.exists() else 0)
                trial.write(b" " * 2 * size)
                trial.flush()
                os.fsync(trial.fileno())
        except OSError as error:
            error.filename = str(self.path)
            raise
        self._proven_room = 2 * size

    def close(self) -> None:
        try:
            if self._descriptor is not None:
                os.fsync(self._descriptor)
        finally:
            self._release()

    def _release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def _open(self) -> int:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            file.seek(0)
            last = b"\n"
            for last in file:  # noqa: B007
                pass
            if _is_torn(last):
                file.truncate(file.tell() - len(last))
            elif not last.endswith(b"\n"):
                file.write(b"\n")
        return os.open(self.path, os.O_WRONLY | os.O_APPEND)
