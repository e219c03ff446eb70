#!/usr/bin/env python3
"""The same as `cqs analyze`."""

from cqs.cli.commands.analyze import command

if __name__ == "__main__":
    command()
