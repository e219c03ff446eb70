"""What each answer is given."""

from cqs.runs.records import Chunk
from cqs.study.design import Study
from cqs.types import AnswerId, Given


def given_to(study: Study, answer: AnswerId) -> Given:
    own = study.conditions[answer.condition]
    return Given(
        system_prompt="\n\n".join(filter(None, (own.base_prompt or study.base_prompt, own.prompt))),
        tools=own.tools,
        strip_keys=own.strip_keys,
        passages=own.retrieval.top_k if own.retrieval else 0,
        allowed_items=None if study.is_guided(answer.condition) else frozenset(),
    )


def system_prompt(given: Given, chunks: list[Chunk]) -> str:
    """What all queries share comes first, for the vendors' caches."""
    return "\n\n".join([given.system_prompt, *map(passage, chunks)])


def passage(chunk: Chunk) -> str:
    return f"Source: {' > '.join([chunk.source, *chunk.section_path])}\n{chunk.text}"
