#!/usr/bin/env python3
"""The same as `cqs judge`."""

from cqs.cli.commands.judge import command

if __name__ == "__main__":
    command()
