"""What every command shares: settings from `.env`, and errors as messages with an exit status."""

import errno
import io
import os
import signal
import sys
from pathlib import Path
from typing import Any, NoReturn

import click

from cqs.errors import CqsError, InputError, Interrupted, WorkLeft

_OUT_OF_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Command(click.Command):
    """Use as `@click.command("name", cls=Command)`."""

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
            where = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            if error.errno in _OUT_OF_SPACE:
                _stop(ctx, WorkLeft(f"{where}. The disk is full: free space and run it again."))
            if error.filename is None:
                raise
            _stop(ctx, InputError(f"{where}. Check the path and its permissions."))
        finally:
            signal.signal(signal.SIGTERM, previous)


def _stop(ctx: click.Context, error: CqsError) -> NoReturn:
    click.echo(f"{'Stopped' if isinstance(error, WorkLeft) else 'Error'}: {error}", err=True)
    ctx.exit(error.exit_code)
