from pathlib import Path

import click

from cqs.cli import options
from cqs.cli.base import Command


@click.command("bundle", cls=Command)
@options.study_and_run
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: the run folder's name with .zip, beside it]",
)
def command(study: str | None, run: Path | None, out: Path | None) -> None:
    """Pack a run, with checksums, for a paper's supplement."""
    from cqs.files.hashing import hash_file
    from cqs.pipeline.audit import write_bundle

    folder = options.target(study, run).run
    out = out or Path(f"{folder.path.resolve()}.zip")
    bundle = write_bundle(folder, out)
    for note in bundle.notes:
        click.echo(f"Note: {note}")
    click.echo(f"Wrote {out}: {bundle.files} files, SHA-256 {hash_file(out)}.")
