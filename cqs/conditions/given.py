"""A condition's system prompt. What all queries share comes first, for the vendors' caches."""

from cqs.runs.records import Chunk
from cqs.study.design import Study


def system_prompt(study: Study, condition: str, chunks: list[Chunk]) -> str:
    own = study.conditions[condition]
    passages = [f"Source: {' > '.join([c.source, *c.section_path])}\n{c.text}" for c in chunks]
    parts = [own.base_prompt or study.base_prompt, own.prompt, *passages]
    return "\n\n".join(part for part in parts if part)
