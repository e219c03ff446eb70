"""ACS figures in one shape: from the Census API, shipped tables, downloads or a made-up sample."""
