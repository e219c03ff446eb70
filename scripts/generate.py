#!/usr/bin/env python3
"""The same as `cqs generate`."""

from cqs.cli.stages import generate

if __name__ == "__main__":
    generate()
