"""The judges' guesses at the conditions of blinded answers, which `cqs probe` stores."""

from cqs.files.jsonl import read_records
from cqs.runs.records import Guess
from cqs.runs.state import RunState


def current_guesses(state: RunState) -> dict[str, list[Guess]]:
    """By judge: its last guess at each text that the run still shows."""
    found = {}
    for judge in state.manifest.study.judges:
        stored = read_records(state.run.file(f"probe/{judge}.guesses"), Guess)
        last = {g.key: g for g in stored if state.shown_hash(g.key) == g.shown}
        if last:
            found[judge] = list(last.values())
    return found
