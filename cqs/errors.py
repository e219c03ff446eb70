"""The ways a command can stop. Each message says what happened, where, and the fix."""

import errno

_OUT_OF_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class CqsError(Exception):
    """An expected stop, shown as a message and never as a traceback."""

    exit_code = 1


class CheckFailed(CqsError):
    """A check failed, or a call failed for good."""


class InputError(CqsError):
    """Bad input or settings, found before any paid call."""

    exit_code = 2


class WorkLeft(CqsError):
    """Stopped by a quota, the budget, a pending batch or a signal: run it again later."""

    exit_code = 75


class Interrupted(WorkLeft):
    """Stopped by SIGTERM or Ctrl-C."""

    def __init__(self) -> None:
        super().__init__("Interrupted. What was done is saved: run the command again.")


def from_os_error(error: OSError) -> CqsError:
    """Raises the error itself if it is about no file."""
    where = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if error.errno in _OUT_OF_SPACE:
        return WorkLeft(f"{where}. The disk is full: free space and run it again.")
    if error.filename is None:
        raise error
    return InputError(f"{where}. Check the path and its permissions.")
