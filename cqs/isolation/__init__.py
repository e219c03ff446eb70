"""Keeping guidance from the unguided arms: filters that close its roads, and a check on them."""
