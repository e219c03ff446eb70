"""Text that would do something if any format took it for its own. It points only at local files."""

import csv
import itertools
import random

MARKUP = (
    """</script></details><script>window.ran = 1</script><img src="x.png" onerror="ran = 1">

<style>body { display: none }</style><iframe src="x.html"></iframe><svg onload="ran = 1"></svg>

![a chart](x.png) [a link](x.html "ti\\"tle") [run](javascript:ran=1) <x:y> '" onclick="ran = 1

```"><script>ran = 1</script>
</pre><!-- {{ 7 * 7 }}
```

# A heading with **$987,654** and """
    + "long" * 100
)
NAMES = (
    "<img src=x.png onerror=ran=1>",
    r"$\frac{$ \input{x} 100% a&b #1",
    "=1+1",
    "![i](x.png) | *b* `c` _d_",
    "@sum(1) \x1b[31m 漢字",
    "-2+3",
    "[a]~^",
)


def fill_with_markup(response):
    response.response_text += f"\n\n{MARKUP}"
    response.model = MARKUP
    for call in response.tool_calls:
        call.model_saw = MARKUP.replace("987,654", "")
        call.arguments = {NAMES[0]: MARKUP}
    for chunk in response.retrieved_chunks:
        chunk.text = chunk.source = MARKUP.replace("987,654", "")


def scores_with_odd_names(folder):
    rng, path = random.Random(1), folder / "theirs.csv"
    conditions, judges, dimensions = NAMES[:3], NAMES[3:], NAMES[1:4]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        keys = ("query_id", "category", "comparison", "judge", "pass", "position", "condition")
        writer.writerow([*keys, *dimensions])
        pairs = itertools.combinations(conditions, 2)
        for query, (y, x), judge, number in itertools.product(NAMES, pairs, judges, (1, 2)):
            for position, condition in zip("AB", (x, y) if number == 1 else (y, x), strict=True):
                scores = [rng.randint(1, 5) for _ in dimensions]
                row = (query, query, f"{x}_vs_{y}", judge, number, position, condition)
                writer.writerow([*row, *scores])
    return path
