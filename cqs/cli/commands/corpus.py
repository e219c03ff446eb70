"""`cqs corpus`: fetch and list the documents of the RAG condition."""

import click

from cqs.cli.base import Command


@click.command("corpus", cls=Command)
@click.option(
    "--study",
    envvar="STUDY",
    default="full",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="full, local, v1 or a study file.",
)
def command(study: str) -> None:
    """Download the publications that RAG searches, and list them."""
    from tabulate import tabulate

    from cqs.conditions.rag import corpus_folder, corpus_hash
    from cqs.conditions.rag.corpus import corpus_files
    from cqs.files.hashing import hash_file
    from cqs.study.loader import load_study

    folder = corpus_folder(load_study(study), announce=lambda line: click.echo(line, err=True))
    content_hash = corpus_hash(folder)
    rows = [
        (name, f"{path.stat().st_size:,}", hash_file(path))
        for name, path in corpus_files(folder).items()
    ]
    headers, alignment = ("Document", "Bytes", "SHA-256"), ("left", "right", "left")
    click.echo(tabulate(rows, headers, colalign=alignment, disable_numparse=True))
    click.echo(f"\nFolder: {folder}\nCorpus hash: {content_hash}")
