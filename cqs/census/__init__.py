"""ACS figures from the Census API, a folder of downloads or a made-up sample, in one shape."""

from cqs.census.sources import check_source, latest_releases, preflight_arguments, source_hash

__all__ = ["check_source", "latest_releases", "preflight_arguments", "source_hash"]
