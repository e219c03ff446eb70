"""Each stage's peak memory on a study of ten times the usual size.

python -m tests.bench.memory

The study is `full`, with its three conditions, three judges and six passes, on 390 generated
questions: 1,170 answers and 21,060 judgments. The vendors are the loopback server of the throughput
benchmark, which answers at once. Each figure is of one whole process, run once.

`generate` runs twice. The first time it loads the embedding model and retrieves passages, and it
is compared with a process that only embeds one word. The second, for another run, finds the
passages in the cache.
"""

import sys
import tempfile
from pathlib import Path

from cqs.study.design import Retrieval
from tests.bench.throughput import CQS, PASSES, Bench, print_verdicts
from tests.support.throughput.server import remote_vendors

QUERIES = 390
MAX_MEGABYTES = 500
EMBED_ONE_WORD = (
    "import sys, sentence_transformers as st; "
    "st.SentenceTransformer(sys.argv[1], revision=sys.argv[2]).encode('word')"
)


def study(bench, name):
    return bench.study(name, PASSES, battery="battery.yaml", census="shipped")


def peaks(bench):
    size = ("--size", str(QUERIES), "--seed", "1")
    bench.measure(*CQS, "battery", "generate", *size, "--out", "battery.yaml")
    model = (Retrieval.DEFAULT_MODEL, Retrieval.DEFAULT_REVISION)
    floor = bench.measure(sys.executable, "-c", EMBED_ONE_WORD, *model)
    print(f"Embedding one word, without cqs: {floor.megabytes:.0f} MB", flush=True)
    first = bench.measure(*CQS, "generate", *study(bench, "first"))
    print(f"generate, while it retrieves: {first.megabytes:.0f} MB (not checked)", flush=True)
    named = study(bench, "second")
    for stage in ("generate", "sanitize-verify", "judge", "analyze", "audit", "bundle"):
        yield f"{stage}: megabytes", bench.measure(*CQS, stage, *named).megabytes, MAX_MEGABYTES


def main():
    with tempfile.TemporaryDirectory() as folder, remote_vendors() as server:
        server.reset(latency_s=0)
        bench = Bench(Path(folder), server)
        bench.env["CQS_CACHE"] = str(bench.folder / "cache")
        return int(print_verdicts(peaks(bench)))


if __name__ == "__main__":
    sys.exit(main())
