"""Recall@5 on the real publications: the share of questions with an answer among five chunks."""

import re
import sys
from pathlib import Path

import click
import yaml
from scipy.stats import binomtest
from tabulate import tabulate

from cqs.conditions.rag import retrieve
from cqs.conditions.rag.retrieval import open_index
from cqs.study.design import Retrieval

QUESTIONS = Path(__file__).with_name("recall_questions.yaml")
TARGET = 0.85


def answers(chunk, label):
    text = " ".join(" ".join([*chunk.section_path, chunk.text]).split())
    is_cited = Path(chunk.source).stem in label["documents"]
    return is_cited and bool(re.search(label["pattern"], text, re.IGNORECASE))


def hits(folder, retrieval, labels):
    """For each ranking, whether it found an answer to each question that the corpus covers."""
    index = open_index(folder, retrieval)
    documents = {Path(chunk.source).stem for chunk in index.chunks}
    labels = [label for label in labels if documents & set(label["documents"])]
    if not labels:
        raise click.ClickException(f"{folder} holds no publication that {QUESTIONS.name} names.")
    questions = [label["question"] for label in labels]
    found = {
        "BM25 alone": [index.best(index.bm25_scores(q), retrieval.top_k) for q in questions],
        "dense alone": [index.best(index.dense_scores(q), retrieval.top_k) for q in questions],
        "shipped": retrieve(folder, retrieval, questions),
    }
    return {
        name: [any(answers(c, x) for c in best) for best, x in zip(lists, labels, strict=True)]
        for name, lists in found.items()
    }


def share(outcomes):
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    mean = sum(outcomes) / len(outcomes)
    return f"{mean:.2f} ({sum(outcomes)}/{len(outcomes)}; {low:.2f} to {high:.2f})"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", help="Another embedding model.")
def main(folder, model):
    retrieval = Retrieval(top_k=5, model=model)
    sets = yaml.safe_load(QUESTIONS.read_text(encoding="utf-8"))
    tuning, held_out = (hits(folder, retrieval, sets[name]) for name in ("tuning", "held_out"))
    rows = [
        [name, share(tuning[name]), share(held_out[name]), share(tuning[name] + held_out[name])]
        for name in tuning
    ]
    click.echo(f"Recall@5 with {retrieval.model}, and its 95% interval")
    click.echo(tabulate(rows, ["ranking", "tuning", "held out", "all"]))
    if any(sum(part["shipped"]) < TARGET * len(part["shipped"]) for part in (tuning, held_out)):
        sys.exit(f"Missed the target of {TARGET}.")


if __name__ == "__main__":
    main()
