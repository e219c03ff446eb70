"""The MCP server: Census data, with expert guidance under the `pragmatics` key."""

from cqs.census.source import DEFAULT_PRODUCT, DEFAULT_YEAR

__all__ = ["DEFAULT_PRODUCT", "DEFAULT_YEAR"]
