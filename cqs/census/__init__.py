"""ACS figures in one shape: from the Census API, shipped tables, downloads or a made-up sample."""

from cqs.census.sources import check_source, latest_releases, preflight_arguments, source_hash

__all__ = ["check_source", "latest_releases", "preflight_arguments", "source_hash"]
