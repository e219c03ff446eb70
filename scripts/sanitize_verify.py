#!/usr/bin/env python3
"""The same as `cqs sanitize-verify`."""

from cqs.cli.stages import sanitize_verify

if __name__ == "__main__":
    sanitize_verify()
