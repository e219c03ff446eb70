import pytest

from cqs.conditions.rag import corpus_hash
from cqs.conditions.rag.corpus import corpus_files
from cqs.errors import InputError
from cqs.files.text import MEGABYTE
from tests.support.pdf import pdf_bytes

NOTE = "# Doña Ana\n\nA county’s margin.\n"


@pytest.mark.parametrize(
    "saved", [NOTE, NOTE.replace("\n", "\r\n"), NOTE.replace("\n", "\r"), "\ufeff" + NOTE]
)
def test_hash_ignores_place_line_endings_and_byte_order_mark(corpus, saved):
    assert corpus_hash(corpus({"a/b.md": saved})) == corpus_hash(corpus({"a/b.md": NOTE}))


def test_hash_follows_every_name_and_content(corpus):
    folders = [
        {"a.md": NOTE},
        {"b.md": NOTE},
        {"a.md": NOTE + "More."},
        {"a.md": NOTE, "b.pdf": pdf_bytes("One")},
        {"a.md": NOTE, "b.pdf": pdf_bytes("Two")},
    ]
    assert len({corpus_hash(corpus(files)) for files in folders}) == len(folders)


def test_documents_are_found_in_subfolders_in_any_case_and_litter_is_not(corpus):
    documents = ["A.TXT", "b.Md", "deep/er/c.PDF", "folder.md/d.txt"]
    litter = [".DS_Store", "._b.md", ".git/x.md", "__MACOSX/b.md", "~$b.txt", "figure.png"]
    assert list(corpus_files(corpus(dict.fromkeys(litter + documents, "x")))) == documents


def test_linked_folders_are_read_and_a_loop_is_named(corpus):
    folder = corpus({"a.md": NOTE})
    (folder / "more").symlink_to(corpus({"b.md": NOTE}))
    assert list(corpus_files(folder)) == ["a.md", "more/b.md"]
    (folder / "loop").symlink_to(folder)
    with pytest.raises(InputError, match="loop links to a folder that holds it"):
        corpus_files(folder)


def test_faulty_corpora_are_named(corpus, tmp_path):
    with pytest.raises(InputError, match="nowhere is not a folder"):
        corpus_hash(tmp_path / "nowhere")
    with pytest.raises(InputError, match=r"holds no \.md, \.txt or \.pdf"):
        corpus_hash(corpus({"handbook.docx": "x"}))
    with pytest.raises(InputError, match=r"a\.txt is not text in UTF-8"):
        corpus_hash(corpus({"a.txt": b"a\nb\n\x81"}))


@pytest.mark.parametrize(
    ("megabytes", "limit"),
    [
        ({"a.pdf": 101}, "100 MB"),
        ({"a.txt": 11, "b.md": 10}, "20 MB of text"),
        ({f"{n}.pdf": 99 for n in range(11)}, "1,000 MB of files"),
    ],
)
def test_size_limits(corpus, megabytes, limit):
    folder = corpus({})
    for name, size in megabytes.items():
        with (folder / name).open("wb") as file:
            file.truncate(size * MEGABYTE)
    with pytest.raises(InputError, match=f"limit of {limit}"):
        corpus_hash(folder)


def test_limit_on_the_number_of_files(corpus, monkeypatch):
    monkeypatch.setattr("cqs.conditions.rag.corpus.MAX_ENTRIES", 2)
    with pytest.raises(InputError, match="limit of 2 files and folders"):
        corpus_hash(corpus(dict.fromkeys(["a.md", "b.md", "c.png"], "x")))
