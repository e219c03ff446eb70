"""What each answer is given."""

from cqs.runs.manifest import Manifest
from cqs.runs.records import Chunk
from cqs.study.rubric import Rubric
from cqs.types import AnswerId, Given


def given_to(manifest: Manifest, condition: str) -> Given:
    study, own = manifest.study, manifest.study.conditions[condition]
    parts = [own.base_prompt or study.base_prompt, own.prompt]
    if own.pack_in_prompt:
        parts += [f"{item}: {text}" for item, text in manifest.items_read(condition).items()]
    if own.rubric_in_prompt:
        parts += _marking_scheme(study.rubric)
    return Given(
        system_prompt="\n\n".join(filter(None, parts)),
        tools=own.all_tools,
        strip_keys=own.strip_keys,
        passages=own.retrieval.top_k if own.retrieval else 0,
        withheld=frozenset(own.withhold or ()),
    )


def given_for(manifest: Manifest, answer: AnswerId) -> Given:
    given = given_to(manifest, answer.condition)
    return given._replace(withheld=given.withheld | manifest.drawn_out(answer))


def _marking_scheme(rubric: Rubric) -> list[str]:
    dimensions = (
        "\n".join(
            [f"{d.name}. {d.question}", *(f"{n}: {text}" for n, text in enumerate(d.anchors))]
        )
        for d in rubric.dimensions
    )
    return [*dimensions, *rubric.principles]


def system_prompt(given: Given, chunks: list[Chunk]) -> str:
    """What all queries share comes first, for the vendors' caches."""
    return "\n\n".join([given.system_prompt, *map(passage, chunks)])


def passage(chunk: Chunk) -> str:
    return f"Source: {' > '.join([chunk.source, *chunk.section_path])}\n{chunk.text}"
