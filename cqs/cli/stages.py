"""The commands that do a study's work, or say how much is left."""

from pathlib import Path
from typing import Any

import click

from cqs.cli import options
from cqs.cli.base import main
from cqs.errors import WorkLeft


@main.command("all")
@options.part_of_run
@options.vendor_option
@options.reuse_option
@options.paid_stage
def all_stages(**settings: Any) -> None:
    """Generate, verify, judge and analyze, doing only what is missing."""
    from cqs.pipeline.whole_study import run_all

    run_all(options.job(**settings))


@main.command("generate")
@options.part_of_run
@options.reuse_option
@options.paid_stage
@click.option("--check-judges", is_flag=True, help="Also prove the judges' keys and models first.")
@options.vendor_option
def generate(check_judges: bool, **settings: Any) -> None:
    """Answer every query under every condition."""
    from cqs.generate import stage

    job = options.job(**settings)
    stage.generate(job, check_judges=check_judges)
    click.echo(f"Next: {job.command('sanitize-verify')}")


@main.command("sanitize-verify")
@options.part_of_run
def sanitize_verify(**settings: Any) -> None:
    """Prove that no guidance reached the wrong condition."""
    from cqs.conditions.verify.stage import verify

    job = options.job(**settings, is_later_stage=True)
    verify(job)
    manifest = job.state.manifest
    is_judged = manifest.study.judges and not manifest.imported_from
    click.echo(f"Next: {job.command('judge' if is_judged else 'analyze')}")


@main.command("judge")
@options.part_of_run
@options.vendor_option
@options.paid_stage
@options.unknown_batch
def judge(batch_id: str | None, resubmit: bool, **settings: Any) -> None:
    """Have the panel score every pair of verified answers."""
    from cqs.judge import stage
    from cqs.judge.batches import UnknownOutcome

    job = options.job(**settings, is_later_stage=True)
    stage.judge(job, UnknownOutcome(resubmit, batch_id))
    click.echo(f"Next: {job.command('analyze')}")


@main.command("analyze")
@options.study_and_run
@click.option(
    "--scores",
    type=options.FILE,
    help="Analyze this file, shaped like scores.csv, into --run (by default results/FILE).",
)
@click.option(
    "--experts",
    type=options.FILE,
    help="With --scores: experts' ratings of a random sample of its queries.",
)
@click.option("--scale", nargs=2, type=float, metavar="LO HI", help="Of --scores.  [default: 0 2]")
@click.option(
    "--margin",
    type=click.FloatRange(min=0, min_open=True),
    help="Of equivalence, for --scores.  [default: 1]",
)
# Accepted so that every stage takes the same words; the analysis is of all that is there.
@click.option("--queries", hidden=True, expose_value=False)
@click.option("--passes", hidden=True, expose_value=False)
def analyze(
    scores: Path | None,
    experts: Path | None,
    scale: tuple[float, float] | None,
    margin: float | None,
    **settings: Any,
) -> None:
    """Write the statistics, tables, figures and report."""
    from cqs.pipeline import analyzing

    if scores:
        # RUN in the environment or .env names a study's folder, which is no place for these.
        folder = settings["run"] if options.is_typed("run") else Path("results") / scores.stem
        analyzing.analyze_file(scores, folder, scale or (0, 2), margin or 1, experts)
    elif experts:
        raise click.UsageError(
            "--experts goes with --scores. A run takes its ratings from `cqs calibrate import`."
        )
    elif scale or margin:
        raise click.UsageError(
            "--scale and --margin go with --scores. A study's own are set in its file."
        )
    else:
        analyzing.analyze(options.job(**settings, is_later_stage=True))


@main.command("probe")
@options.study_and_run
@options.vendor_option
@options.wait_option
@options.yes_option
def probe(**settings: Any) -> None:
    """Test each judge on pairs whose right verdict is known."""
    from cqs.judge.probe import stage

    stage.probe(options.job(**settings))


@main.command("attribute")
@options.study_and_run
@click.option(
    "--rounds",
    type=click.IntRange(2, 100),
    help="Answers to each query, best a multiple of 4.  [default: as before, else 12]",
)
@click.option(
    "--prune",
    type=options.FILE,
    help="Write the pack without its harmful and unreached items, and a study that tests it.",
)
@options.vendor_option
@options.paid_stage
@options.unknown_batch
def attribute(
    rounds: int | None, prune: Path | None, batch_id: str | None, resubmit: bool, **settings: Any
) -> None:
    """Estimate what each item of the pack is worth, by withholding random halves."""
    from cqs.judge.batches import UnknownOutcome
    from cqs.pipeline import attributing, pruning

    run = options.target(settings["study"], settings["run"]).run
    pack = run.manifest().study.pack
    # A run of format 1 has yet to take its own copy of the pack.
    job = options.job(**settings, is_later_stage=not pack or run.copy_of(pack).exists())
    if prune:
        pruning.pruned_files(prune)
    if rounds or not prune:
        attributing.attribute(job, rounds, UnknownOutcome(resubmit, batch_id))
    if prune:
        pruning.prune(job.state, prune)


@main.command("plan")
@options.part_of_run
@options.vendor_option
@options.reuse_option
@click.option("--budget", type=float, metavar="USD", help="List the best designs for this money.")
@click.option(
    "--effect",
    type=float,
    metavar="POINTS",
    help="The true effect to find. With no judges, a gain in the share right, such as 0.1.",
)
@click.option(
    "--pilot", type=options.FOLDER, metavar="RUN", help="Take variances and tokens from this run."
)
@click.option("--out", type=options.FILE, help="Write a design to this new study file.")
@click.option("--row", type=click.IntRange(min=1), help="The design for --out.  [default: 1]")
@options.json_option
def plan(
    budget: float | None,
    effect: float | None,
    pilot: Path | None,
    out: Path | None,
    row: int | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Show the cost ahead and what it can detect, or designs for a budget. Needs no key."""
    from cqs.pipeline import design_file, planner, whole_study
    from cqs.runs.folder import RunFolder
    from cqs.runs.state import RunState

    if (row and not out) or (out and budget is None):
        raise click.UsageError("--row goes with --out, and --out with --budget.")
    measured = RunState(RunFolder(pilot)) if pilot else None
    if budget is None:
        ahead = whole_study.plan(options.job(**settings), measured, effect)
        click.echo(ahead.model_dump_json(indent=2) if as_json else ahead)
        return
    if effect is None:
        raise click.UsageError("--budget needs --effect, the true effect that is to be found.")
    for name in filter(options.is_typed, ("queries", "passes", "shard", "vendor", "reuse")):
        raise click.UsageError(f"--budget designs a whole new run, so it takes no --{name}.")
    target = design_file.with_source(options.target(settings["study"], settings["run"]))
    found = planner.find_designs(target, budget, effect, measured)
    if out:
        planner.write_row(target, found, row or 1, out, is_piloted=bool(pilot))
    click.echo(found.model_dump_json(indent=2) if as_json else found)


@main.command("status")
@options.part_of_run
@options.vendor_option
@options.json_option
@click.option("--check", is_flag=True, help="Print nothing, but exit 75 if work is left.")
def status(as_json: bool, check: bool, **settings: Any) -> None:
    """Show what is done, left, failed and spent."""
    from cqs.runs.status import attribution_left, next_stage, status_of

    job = options.job(**settings)
    status = status_of(job.state, job.selection)
    status.attribution_left = attribution_left(job.state)
    next_command = job.command(next_stage(status))
    if check:
        if not status.complete:
            raise WorkLeft(f"Work is left, so any report is provisional. Next: {next_command}")
        if status.stray_outputs:
            raise WorkLeft(f"The results are not of one analysis. Next: {job.command('analyze')}")
    elif as_json:
        click.echo(status.model_dump_json(indent=2))
    else:
        click.echo(f"{status}\nNext: {next_command}")
