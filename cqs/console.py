"""What a stage shows while it works: a bar on a terminal, plain lines in a log."""

import re
import sys
import time
from typing import Self

from tqdm import tqdm

LOG_EVERY_S = 30
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    """Print above any bar. A model's text cannot send the terminal a command."""
    tqdm.write(_CONTROL_CHARACTERS.sub("", text))
    sys.stdout.flush()


class Progress:
    def __init__(self, label: str, total: int) -> None:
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
