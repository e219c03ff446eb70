"""Looking up the figures for the judges' fact sheets, which no condition's own calls supply."""

from cqs.conditions.leaks import LeakDetector
from cqs.console import say
from cqs.errors import WorkLeft
from cqs.files.json_input import as_text
from cqs.files.jsonl import Appender
from cqs.generate.connection import Connection, ServerLost
from cqs.generate.toolbox import Toolbox
from cqs.runs.records import FactSheet
from cqs.runs.shards import Shard
from cqs.runs.state import RunState
from cqs.study.battery import Query


async def store_fact_sheets(state: RunState, queries: list[Query], shard: Shard) -> None:
    run, study, failed = state.run, state.manifest.study, []
    with Appender(run.file("data", shard)) as data, Appender(run.file("facts", shard)) as log:
        async with Connection.of(state) as connection:
            toolbox = Toolbox(state, connection, data, LeakDetector(study, {}))
            if any(query.lookups for query in queries):
                await toolbox.open(study.server.data_tool)
            for query in queries:
                try:
                    calls = [await toolbox.look_up(arguments) for arguments in query.lookups]
                except ServerLost as error:
                    raise WorkLeft(f"A look-up for {query.id} met an outage: {error}") from None
                failed += [query.id] * any(call.is_error for call in calls)
                found = (f"Look-up {as_text(call.arguments)}: {call.model_saw}" for call in calls)
                text = "\n".join(filter(None, (query.facts.strip(), *found)))
                config_hash = state.fingerprints.of_fact_sheet(query)
                log.append(FactSheet(query_id=query.id, text=text, config_hash=config_hash))
    state.refresh()
    if failed:
        say(
            f"Note: a look-up gave an error for {len(failed)} fact sheets, such as {failed[0]}'s. "
            f"The judges will read the error: see {log.path}."
        )
