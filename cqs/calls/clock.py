"""The vendor's own day, by which its daily quota is counted."""

from datetime import UTC, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo


def now() -> datetime:
    return datetime.now(UTC)


def vendor_day(vendor: str) -> str:
    return now().astimezone(_zone(vendor)).date().isoformat()


def next_reset(vendor: str) -> datetime:
    zone = _zone(vendor)
    return datetime.combine(now().astimezone(zone).date() + timedelta(days=1), time(), zone)


def describe(moment: datetime) -> str:
    hours = (moment - now()).total_seconds() / 3600
    zones = dict.fromkeys(f"{m:%Y-%m-%d %H:%M %Z}" for m in (moment, moment.astimezone(UTC)))
    return f"{', '.join(zones)}, in {hours:.1f} hours"


def _zone(vendor: str) -> tzinfo:
    return ZoneInfo("America/Los_Angeles") if vendor == "google" else UTC
