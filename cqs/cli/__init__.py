"""The `cqs` command. A command's module imports the library inside its function, so that
`cqs --help` loads nothing but click."""

import importlib
import pkgutil

import click


@click.group()
@click.version_option(package_name="cqs")
def main() -> None:
    """Test whether curated guidance improves an LLM's answers about Census data."""


for _module in pkgutil.iter_modules([f"{__path__[0]}/commands"]):
    main.add_command(importlib.import_module(f"cqs.cli.commands.{_module.name}").command)
