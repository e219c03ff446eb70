"""Storing the blinded text of each answer, which every judge and expert then reads."""

from collections.abc import Collection

from cqs.blinding.blinder import Blinder
from cqs.errors import InputError
from cqs.files.jsonl import Appender
from cqs.runs.locks import taking_turns
from cqs.runs.provenance import current_commit
from cqs.runs.records import Shown
from cqs.runs.shards import WHOLE, Shard
from cqs.runs.state import RunState
from cqs.types import AnswerId


def store_shown(state: RunState, answers: Collection[AnswerId], shard: Shard = WHOLE) -> None:
    """A text that is stored stays, whatever a later blinder would make of the answer."""
    packs = [state.run.guidance(), *(own.items for own in state.manifest.own_inputs.values())]
    blinder = Blinder(state.manifest.study, state.context_ids.union(*packs), state.sections)
    with taking_turns(state.run, "shown"), Appender(state.run.file("shown", shard)) as log:
        state.refresh()
        for response in state.responses(sorted(a for a in set(answers) if not state.shown_hash(a))):
            if (facts := state.fact_sheet(response.query_id)) is None:
                raise InputError(f"{response.query_id} has no fact sheet yet. Run `cqs generate`.")
            shown = Shown.about(
                response.key,
                question=response.query_text,
                text=blinder.blind(response.response_text),
                facts=facts,
                sha256="",
                response_sha256=state.text_hashes[response.key],
                commit=current_commit(),
            )
            shown.sha256 = shown.content_hash()
            log.append(shown)
    state.refresh()
