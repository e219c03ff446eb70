#!/usr/bin/env python3
"""The same as `cqs sanitize-verify`."""

from cqs.cli.commands.sanitize_verify import command

if __name__ == "__main__":
    command()
