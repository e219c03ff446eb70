"""The `cqs` command. A command imports the library inside its function, so `--help` is quick."""

from cqs.cli import census, inputs, results, stages  # each adds its commands to `main`
from cqs.cli.base import main

__all__ = ["census", "inputs", "main", "results", "stages"]
