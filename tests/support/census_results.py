"""Made-up tool results of the size and shape that a model is really shown."""

import json
import random

from cqs.runs.records import Chunk, Response, ToolCall

_STEMS = "Alder Birch Cedar Dun Elm Fair Glen Haw Iron Juni Kings Lark Mill Nor Oak Pine"
_ENDINGS = "ton field wood dale mont ford brook haven ridge port view land worth bury more wick"
# Table -> how many lines its total is split into.
_COUNTS = {"B15003": 24, "B25003": 2, "B17001": 1, "B08301": 9, "B03002": 7, "B25002": 2}
# Variable -> lowest value, highest value, decimals.
_MEDIANS = {
    "B19013_001": (32_000, 140_000, 0),
    "B19301_001": (19_000, 75_000, 0),
    "B25064_001": (600, 2_600, 0),
    "B25077_001": (90_000, 800_000, 0),
    "B01002_001": (28, 54, 1),
}


def census_result(seed, level, rows, tables, named=True):
    """`rows` counties or tracts, with every estimate of `tables` beside its margin."""
    draw = random.Random(seed)
    body = []
    for index in range(rows):
        size = int(10 ** draw.uniform(*((3.6, 5.9) if level == "county" else (3.1, 3.8))))
        row = {"NAME": _name(level, index)} if named else {}
        for table in tables:
            for variable, (estimate, margin) in _table(draw, table, size).items():
                row |= {f"{variable}E": str(estimate), f"{variable}M": str(margin)}
        row |= {"state": "41", "county": f"{2 * index + 1:03}" if level == "county" else "051"}
        body.append(row | ({"tract": _tract(index)} if level == "tract" else {}))
    source = {"dataset": "American Community Survey ACS5", "vintage": 2024, "product": "acs5"}
    return {"data": [list(body[0]), *(list(row.values()) for row in body)], "source": source}


def response_to(answer, *results, question="What are the figures?", chunks=()):
    """A response whose model saw these results, each JSON or text."""
    seen = [result if isinstance(result, str) else json.dumps(result) for result in results]
    return Response(
        query_id="Q-1",
        condition="control",
        query_text=question,
        model="model",
        system_prompt="",
        response_text=answer,
        tool_calls=[
            ToolCall(tool_name="get_census_data", arguments={}, result=None, model_saw=text)
            for text in seen
        ],
        retrieved_chunks=[
            Chunk(chunk_id=str(i), source="handbook.txt", text=text)
            for i, text in enumerate(chunks)
        ],
    )


def _tract(index):
    return f"{301 + index // 2:04}{index % 2 + 1:02}"


def _name(level, index):
    if level == "tract":
        return f"Census Tract {int(_tract(index)) / 100:.2f}; Alderton County; Oregon"
    stem, ending = _STEMS.split()[index % 16], _ENDINGS.split()[(index // 16 + index) % 16]
    return f"{stem}{ending} County, Oregon"


def _table(draw, table, size):
    if table in _MEDIANS:
        low, high, decimals = _MEDIANS[table]
        value = draw.uniform(low, high)
        margin = value * draw.uniform(4, 12) / size**0.5 / (3 if decimals else 1)
        return {table: (round(value, decimals or None), round(margin, decimals or None))}
    if table.startswith("DP"):
        shares = [draw.betavariate(1.5, 5) * 100 for _ in range(25)]
        return {
            f"{table}_{line:04}P": (
                round(s, 1),
                round(0.1 + draw.uniform(40, 90) * (s / size) ** 0.5, 1),
            )
            for line, s in enumerate(shares, start=1)
        }
    universe = size * draw.uniform(0.4, 0.95)
    weights = [draw.expovariate(1) + 0.1 for _ in range(_COUNTS[table])]
    if len(weights) == 1:
        lines = [int(universe * draw.uniform(0.05, 0.3))]
        counts = [int(universe), *lines]
    else:
        lines = [int(universe * weight / sum(weights)) for weight in weights]
        counts = [sum(lines), *lines]
    return {
        f"{table}_{line:03}": (count, int(12 + draw.uniform(4, 9) * count**0.5))
        for line, count in enumerate(counts, start=1)
    }
