"""Why a request got no figures. A model reads these messages, so each says what is missing and
how to form a valid call. The expert's explanation is the treatment, and never belongs here."""


class CensusProblem(Exception):
    pass


class BadRequest(CensusProblem):
    """The arguments are malformed, or name a variable that does not exist."""


class NoSuchRelease(CensusProblem):
    pass


class NoRows(CensusProblem):
    pass


class NoSuchArea(NoRows):
    """No area of this level has the name, in this state or in any."""

    def __init__(self, message: str, level: str, state: str) -> None:
        super().__init__(message)
        self.level, self.state = level, state


class Unavailable(CensusProblem):
    """The fault is not the request's: an outage, a timeout, or a missing or bad key."""
