import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cqs.conditions.rag import retrieve
from cqs.conditions.rag.chunks import read_chunks
from cqs.conditions.rag.embedder import Embedder, _load
from cqs.conditions.rag.retrieval import open_index
from cqs.errors import InputError
from cqs.study.design import Retrieval
from cqs.study.loader import load_study

NOTES = {
    "error.md": "# Uncertainty\n\nEach estimate has a margin of error, at 90 percent confidence.\n",
    "homes.md": "# Tenure\n\nA dwelling is occupied by its owner or by a tenant who pays rent.\n"
    "# Commuting\n\nThe journey to work is measured in minutes, by car, bus or train.\n",
    "tables/ids.txt": "Table IDs\n\nThe table B19013 holds the median, and B19025 the sum.\n",
}
SCRIPT = """
import json, sys
from pathlib import Path
from cqs.conditions.rag import retrieve
from cqs.study.design import Retrieval
found = retrieve(Path(sys.argv[1]), Retrieval(top_k=1), sys.argv[2:])
heavy = {"torch", "faiss", "sentence_transformers", "pypdf"} & set(sys.modules)
print(json.dumps([[best[0].chunk_id for best in found], sorted(heavy)]))
"""


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """On texts this short, more threads only spend CPU waiting for each other."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


def indexes(tmp_path):
    return list(tmp_path.glob("cache/indexes/*/index.npz"))


def test_finds_by_meaning_and_by_exact_words(corpus):
    questions = ["How long do folks spend driving daily?", "B19025", "sampling noise"]
    found = retrieve(corpus(NOTES), Retrieval(top_k=3), questions)
    assert [best[0].section_path for best in found] == [
        ["Commuting"],
        ["Table IDs"],
        ["Uncertainty"],
    ]
    for best in found:
        assert len(best) == 3
        assert best == sorted(best, key=lambda chunk: -chunk.score)


def test_a_result_does_not_depend_on_the_other_questions(corpus, tmp_path):
    folder = corpus(NOTES)
    [alone] = retrieve(folder, Retrieval(), ["Who rents?"])
    shutil.rmtree(tmp_path / "cache")
    found = retrieve(
        folder, Retrieval(), ["A long question " * 200, "Who rents?", "", "Who rents?"]
    )
    assert found[1] == found[3] == alone


@pytest.mark.parametrize("place", [23, 60])
def test_every_part_of_a_long_section_is_found_by_meaning(corpus, place):
    sentences = [f"Row {n}: 1.{n}, 2.{n}, 3.{n}, 4.{n}." for n in range(60)]
    sentences.insert(place, "Sailors and soldiers asleep in barracks or aboard ships are counted.")
    files = NOTES | {"long.md": "# Appendix\n\n" + " ".join(sentences)}
    index = open_index(corpus(files), Retrieval())
    [best] = index.best(index.dense_scores("military personnel living on naval vessels"), 1)
    assert "Sailors" in best.text
    assert "Row 0:" in best.text and "Row 59:" in best.text  # the section comes whole


def test_windows_cover_the_text_and_fit_the_model():
    embedder = Embedder(Retrieval())
    model = _load(embedder.name, embedder.version)
    words = [f"w{n}" for n in range(400)]
    windows = embedder.windows("A very long heading " * 50, " ".join(words))
    assert max(len(model.tokenizer(window)["input_ids"]) for window in windows) <= 256
    assert set(words) <= {word for window in windows for word in window.split()}


def test_a_repeated_text_takes_one_place(corpus):
    [best] = retrieve(corpus(NOTES | {"copy.md": NOTES["error.md"]}), Retrieval(), ["margin"])
    assert len(best) == len({chunk.text for chunk in best}) == 4


def test_text_with_no_words_can_be_searched(corpus):
    [best] = retrieve(corpus({"-.md": "???"}), Retrieval(), ["margin"])
    assert [chunk.text for chunk in best] == ["???"]


def test_the_index_is_kept_by_content_and_model(corpus, tmp_path):
    retrieve(corpus(NOTES), Retrieval(), ["rent"])
    [index] = indexes(tmp_path)
    built = index.stat().st_mtime_ns
    [best] = retrieve(corpus(NOTES), Retrieval(top_k=2), ["rent"])
    assert (len(best), indexes(tmp_path), index.stat().st_mtime_ns) == (2, [index], built)

    [best] = retrieve(corpus(NOTES | {"homes.md": "Rent rose."}), Retrieval(), ["rent"])
    assert (best[0].text, len(indexes(tmp_path))) == ("Rent rose.", 2)

    own_model = tmp_path / "model"
    _load(Retrieval.DEFAULT_MODEL, Retrieval.DEFAULT_REVISION).save(
        str(own_model), create_model_card=False
    )
    retrieve(corpus(NOTES), Retrieval(model=str(own_model)), ["rent"])
    assert len(indexes(tmp_path)) == 3
    (own_model / "sentence_bert_config.json").write_text('{"max_seq_length": 64}')
    retrieve(corpus(NOTES), Retrieval(model=str(own_model)), ["rent"])
    assert len(indexes(tmp_path)) == 4


@pytest.mark.parametrize("pattern", ["index.npz", "results/*"])
def test_a_damaged_cache_is_rebuilt(corpus, tmp_path, pattern):
    folder = corpus(NOTES)
    [before] = retrieve(folder, Retrieval(), ["rent"])
    [path] = tmp_path.glob(f"cache/indexes/*/{pattern}")
    path.write_bytes(path.read_bytes()[:100])
    assert retrieve(folder, Retrieval(), ["rent", "a new question"])[0] == before


def test_of_several_builders_one_works_and_the_others_wait(corpus, monkeypatch):
    folder, readings = corpus(NOTES), []
    monkeypatch.setattr(
        "cqs.conditions.rag.index.read_chunks", lambda f: readings.append(f) or read_chunks(f)
    )
    with ThreadPoolExecutor(4) as pool:  # the lock is on a file, so it holds processes alike
        opened = list(pool.map(lambda _: open_index(folder, Retrieval()), range(4)))
    assert readings == [folder]
    assert [len(index.chunks) for index in opened] == [4] * 4


def test_a_cached_model_loads_quietly_offline(monkeypatch, capfd, caplog):
    embedder, attempts = Embedder(Retrieval()), []
    expected = embedder.embed_question("rent")  # which downloads the model if need be

    def no_network(*arguments):
        attempts.append(arguments)
        raise OSError

    monkeypatch.setattr("socket.getaddrinfo", no_network)
    monkeypatch.setattr("socket.socket.connect", no_network)
    monkeypatch.setattr("cqs.conditions.rag.embedder._load", _load.__wrapped__)
    capfd.readouterr()
    caplog.clear()
    assert (embedder.embed_question("rent") == expected).all()
    assert (attempts, capfd.readouterr().err, caplog.text) == ([], "", "")


def test_a_repeated_question_loads_no_torch(corpus):
    folder = corpus(NOTES)
    retrieve(folder, Retrieval(top_k=1), ["B19025"])
    shown = subprocess.check_output([sys.executable, "-c", SCRIPT, folder, "B19025"])
    assert json.loads(shown) == [["tables/ids.txt#1"], []]


@pytest.mark.parametrize("name", ["not a model/at all", "empty"])
def test_a_model_that_cannot_be_loaded_names_the_fix(corpus, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match=f"'{name}' cannot be loaded.*`retrieval.model`"):
        retrieve(corpus(NOTES), Retrieval(model=name), ["rent"])


@pytest.mark.parametrize(
    ("setting", "revision"),
    [
        ("{top_k: 3}", Retrieval.DEFAULT_REVISION),
        (f"{{model: {Retrieval.DEFAULT_MODEL}}}", Retrieval.DEFAULT_REVISION),
        ("{revision: main}", "main"),
        ("{model: other/model}", None),
        ("{model: other/model, revision: v2}", "v2"),
    ],
)
def test_only_the_default_model_gets_the_pinned_revision(tmp_path, setting, revision):
    (tmp_path / "s.yaml").write_text(f"extends: full\nconditions:\n  rag: {{retrieval: {setting}}}")
    retrieval = load_study(tmp_path / "s.yaml").conditions["rag"].retrieval
    assert retrieval.revision == revision
    assert Retrieval.model_validate_json(retrieval.model_dump_json()) == retrieval
