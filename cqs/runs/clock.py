"""The vendor's own day, by which its daily quota is counted."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

# How far the vendor's midnight may lag behind that of this machine's clock.
RESET_LAG = timedelta(minutes=10)


def now() -> datetime:
    return datetime.now(UTC)


def vendor_day(vendor: str) -> str:
    return now().astimezone(_zone(vendor)).date().isoformat()


def end_of(vendor: str, day: str) -> datetime:
    return _start_of(vendor, date.fromisoformat(day) + timedelta(days=1))


def reopening(vendor: str, day: str) -> datetime:
    """When to ask again, if the vendor has just refused a call of this day for its quota."""
    late_reset = _start_of(vendor, date.fromisoformat(day)) + RESET_LAG
    return late_reset if now() < late_reset else end_of(vendor, day)


def describe(moment: datetime) -> str:
    hours = (moment.astimezone(UTC) - now()).total_seconds() / 3600
    zones = dict.fromkeys(f"{m:%Y-%m-%d %H:%M %Z}" for m in (moment, moment.astimezone(UTC)))
    return f"{', '.join(zones)}, in {hours:.1f} hours"


def _start_of(vendor: str, day: date) -> datetime:
    return datetime.combine(day, time(), _zone(vendor))


def _zone(vendor: str) -> tzinfo:
    return ZoneInfo("America/Los_Angeles") if vendor == "google" else UTC
