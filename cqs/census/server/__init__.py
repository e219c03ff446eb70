"""The MCP server: Census data, with expert guidance under the `pragmatics` key."""
