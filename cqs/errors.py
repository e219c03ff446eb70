"""The ways a command can stop. Each message says what happened, where, and the fix."""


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
