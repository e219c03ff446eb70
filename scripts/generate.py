#!/usr/bin/env python3
"""The same as `cqs generate`."""

from cqs.cli.commands.generate import command

if __name__ == "__main__":
    command()
