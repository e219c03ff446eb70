#!/usr/bin/env python3
"""The same as `cqs analyze`."""

from cqs.cli.stages import analyze

if __name__ == "__main__":
    analyze()
