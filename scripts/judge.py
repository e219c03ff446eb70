#!/usr/bin/env python3
"""The same as `cqs judge`."""

from cqs.cli.stages import judge

if __name__ == "__main__":
    judge()
