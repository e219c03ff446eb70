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

import yaml

from cqs.study.design import Retrieval
from tests.bench.throughput import CQS, PASSES, Bench
from tests.support.throughput.server import remote_vendors

QUERIES = 390
MAX_MEGABYTES = 500
EMBED_ONE_WORD = (
    "import sys, sentence_transformers as st; "
    "st.SentenceTransformer(sys.argv[1], revision=sys.argv[2]).encode('word')"
)


def study(bench, name):
    named = bench.study(name, PASSES)
    path = bench.folder / named[1]
    settings = yaml.safe_load(path.read_text()) | {"battery": "battery.yaml", "census": "shipped"}
    path.write_text(yaml.safe_dump(settings))
    return named


def peaks(bench):
    """Each stage's name and megabytes."""
    size = ("--size", str(QUERIES), "--seed", "1")
    bench.measure(*CQS, "battery", "generate", *size, "--out", "battery.yaml")
    model = (Retrieval.DEFAULT_MODEL, Retrieval.DEFAULT_REVISION)
    floor = bench.measure(sys.executable, "-c", EMBED_ONE_WORD, *model)
    print(f"Embedding one word, without cqs: {floor.megabytes:.0f} MB", flush=True)
    first = bench.measure(*CQS, "generate", *study(bench, "first"))
    print(f"generate, while it retrieves: {first.megabytes:.0f} MB (not checked)", flush=True)
    named = study(bench, "second")
    for stage in ("generate", "sanitize-verify", "judge", "analyze", "audit", "bundle"):
        yield stage, bench.measure(*CQS, stage, *named).megabytes


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder, remote_vendors() as server:
        server.reset(latency_s=0)
        bench = Bench(Path(folder), server)
        bench.env["CQS_CACHE"] = str(bench.folder / "cache")
        for stage, megabytes in peaks(bench):
            missed |= megabytes > MAX_MEGABYTES
            verdict = "MISSED" if megabytes > MAX_MEGABYTES else "met"
            print(f"{stage}: {megabytes:.0f} MB (at most {MAX_MEGABYTES}, {verdict})", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
