"""What a stage shows while it works: a bar on a terminal, plain lines in a log."""

import os
import re
import sys
import time
from typing import Self, TextIO

LOG_EVERY_S = 30
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    _write(text, sys.stdout)


def warn(text: str) -> None:
    _write(text, sys.stderr)


def _write(text: str, stream: TextIO) -> None:
    """Print above any bar. A model's text cannot send the terminal a command."""
    from tqdm import tqdm  # which would be a third of the time of `cqs --help`

    try:
        tqdm.write(_CONTROL_CHARACTERS.sub("", text), stream)
        stream.flush()
    except BrokenPipeError:  # Ctrl-C also ends `tee`, while paid calls are still to be saved
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def has_person() -> bool:
    """Whether someone can answer a question, wherever the output goes."""
    if not sys.stdin.isatty():
        return False
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()  # a background job cannot read
    except OSError:  # a terminal with no job control
        return True


def agrees(question: str) -> bool:
    """Asked on the terminal itself, since the output may be going to a file."""
    terminal = os.open(os.ttyname(sys.stdin.fileno()), os.O_WRONLY | os.O_NOCTTY)
    with os.fdopen(terminal, "w") as screen:
        screen.write(f"{question} [y/N]: ")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


class Progress:
    def __init__(self, label: str, total: int) -> None:
        from tqdm import tqdm

        self._label, self._total, self._done = label, total, 0
        self._bar = tqdm(desc=label, total=total, leave=False, disable=None)
        self._last_logged = time.monotonic()

    def __enter__(self) -> Self:
        if self._bar.disable:
            say(f"{self._label}: {self._total} to do")
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def advance(self) -> None:
        self._done += 1
        self._bar.update()
        tenth = self._done % max(self._total // 10, 1) == 0
        if self._bar.disable and (tenth or time.monotonic() - self._last_logged > LOG_EVERY_S):
            say(f"{self._label}: {self._done}/{self._total}")
            self._last_logged = time.monotonic()
