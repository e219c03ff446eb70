"""What every command shares: settings from `.env`, and errors as messages with an exit status."""

import atexit
import gc
import io
import os
import signal
import sys
from pathlib import Path
from typing import Any, NoReturn

import click

from cqs.console import warn
from cqs.errors import CqsError, InputError, Interrupted, WorkLeft, from_os_error

# Or Python spends a second collecting the SDKs' objects, while whoever sent SIGTERM waits.
atexit.register(gc.freeze)


class Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if Path(".env").is_file():
            from cqs.files.dotenv_input import read_dotenv

            try:
                settings = read_dotenv(Path(".env"))
            except InputError as error:
                _stop(ctx, error)
            os.environ.update({k: v for k, v in settings.items() if not os.environ.get(k)})
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a log need not be UTF-8, and answers are
            sys.stdout.reconfigure(errors="backslashreplace")
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except CqsError as error:
            _stop(ctx, error)
        except KeyboardInterrupt:
            _stop(ctx, Interrupted())
        except OSError as error:
            _stop(ctx, from_os_error(error))
        finally:
            signal.signal(signal.SIGTERM, previous)


def _stop(ctx: click.Context, error: CqsError) -> NoReturn:
    warn(f"{'Stopped' if isinstance(error, WorkLeft) else 'Error'}: {error}")
    ctx.exit(error.exit_code)


class Group(click.Group):
    command_class = Command
    group_class = type  # a subgroup is of this class too


@click.group(cls=Group)
@click.version_option(package_name="cqs")
def main() -> None:
    """Test whether curated guidance improves an LLM's answers."""
    gc.set_threshold(10_000)  # the libraries leave many lasting objects, which each pass walks
