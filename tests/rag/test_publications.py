import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
import yaml
from click.testing import CliRunner

from cqs import shipped
from cqs.cli import main
from cqs.conditions.rag import corpus_folder, corpus_hash
from cqs.conditions.rag.chunks import read_chunks
from cqs.conditions.rag.corpus import corpus_files
from cqs.errors import InputError
from cqs.pack.build import build_pack
from cqs.study.loader import load_study
from tests.support.pdf import pdf_bytes

PDF = pdf_bytes("Margins\nThey are drawn at ninety percent.")
PROSE = "A period estimate pools many months of interviews. " * 15
LATIN_TEXT = "text/plain; charset=windows-1252"


def page(body):
    return (
        "<html><head><title>Site</title><script>track('<p>')</script></head><body>"
        f"<nav><ul><li>Menu</li></ul></nav>{body}<footer>Contact</footer></body></html>"
    ).encode()


class Reply(NamedTuple):
    body: bytes
    kind: str = "text/html; charset=utf-8"
    status: int = 200
    length: int | None = None
    location: str = ""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        replies = self.server.replies[self.path]
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(reply.status)
        self.send_header("Content-Type", reply.kind)
        for name, value in (("Content-Length", reply.length), ("Location", reply.location)):
            if value:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr("cqs.conditions.rag.download.FIRST_WAIT_S", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked = {}, []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def citing(tmp_path, site):
    """Makes a study file whose pack cites {document: its path on the site, or None}."""

    def make(paths):
        root = f"http://127.0.0.1:{site.server_port}"
        publications = {
            document: {"title": "Period Estimates", "url": path and root + path}
            for document, path in paths.items()
        }
        manifest = {"pack_id": "p", "pack_name": "P", "version": "1", "publications": publications}
        item = {
            "context_id": "ACS-PER-001",
            "latitude": "none",
            "context_text": "Name the period.",
            "triggers": ["period"],
            "provenance": {"confidence": "grounded", "sources": [{"document": d} for d in paths]},
        }
        (tmp_path / "p").mkdir(exist_ok=True)
        (tmp_path / "p" / "manifest.yaml").write_text(yaml.safe_dump(manifest))
        (tmp_path / "p" / "items.yaml").write_text(yaml.safe_dump([item]))
        build_pack(tmp_path / "p")
        (tmp_path / "study.yaml").write_text("extends: full\npack: p.db\n")
        return tmp_path / "study.yaml"

    return make


def only_folder():
    [folder] = (shipped.cache_dir() / "publications").iterdir()
    return folder


def test_downloads_once_and_records_hashes(site, citing):
    web = page(f"<h1>Period Estimates</h1><p>{PROSE}</p><h2>Do&ntilde;a</h2><p>A <b>big</b>\none.")
    site.replies = {
        "/moved.pdf": [Reply(b"", status=302, location="/a")],
        "/a": [Reply(b"", status=503), Reply(PDF[:99], length=len(PDF)), Reply(PDF, "x/unknown")],
        "/b.html": [Reply(web)],
        "/c": [Reply(f"Period estimates of Doña Ana. {PROSE}".encode("cp1252"), LATIN_TEXT)],
    }
    study = load_study(citing({"a": "/moved.pdf", "b": "/b.html", "c": "/c"}))
    folder = corpus_folder(study)

    assert (folder / "a.pdf").read_bytes() == PDF
    assert [(c.source, c.section_path, c.text) for c in read_chunks(folder)] == [
        ("a.pdf", ["Margins"], "They are drawn at ninety percent."),
        ("b.md", ["Period Estimates"], PROSE.strip()),
        ("b.md", ["Period Estimates", "Doña"], "A big one."),
        ("c.txt", [], f"Period estimates of Doña Ana. {PROSE}".strip()),
    ]
    assert (folder / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256((folder / name).read_bytes()).hexdigest()}  {name}"
        for name in ("a.pdf", "b.md", "c.txt")
    ]
    site.asked.clear()
    assert corpus_folder(study) == corpus_folder(study, fetch=False) == folder
    assert site.asked == []


@pytest.mark.parametrize(
    ("path", "reply", "reason"),
    [
        ("/x.pdf", Reply(PDF, status=404), "HTTP 404"),
        ("/x.pdf", Reply(b"", status=500), "HTTP 500"),
        ("/x.pdf", Reply(page(f"<h1>Period Estimates</h1>{PROSE}")), "not a whole PDF"),
        ("/x.pdf", Reply(PDF[:-40]), "not a whole PDF"),
        ("/x.pdf", Reply(PDF[:-40], length=len(PDF)), "complete"),
        ("/x.pdf", Reply(b"%PDF-1.4 junk %%EOF"), "cannot be read"),
        ("/x.pdf", Reply(b""), "not a whole PDF"),
        ("/x.txt", Reply(page(f"<h1>Period Estimates</h1>{PROSE}")), "not a whole"),
        ("/x.html", Reply(page(f"<h1>Period Estimates</h1>{PROSE}")[:-30]), "not a whole"),
        ("/x.html", Reply(page("Request rejected: period estimates")), "error page"),
        ("/x.html", Reply(page("Welcome to our home page. " * 40)), "error page"),
        ("/x.html", Reply(page(f"<h1>Page not found</h1>Period estimates {PROSE}")), "error page"),
        ("/x.html", Reply(b"", status=302, location="/x.html"), "redirects"),
    ],
)
def test_an_error_page_or_a_part_is_never_kept(site, citing, path, reply, reason):
    site.replies = {path: [reply], "/good.pdf": [Reply(PDF)]}
    with pytest.raises(InputError, match=rf"lacks 1 of the 2 .*\n  bad \(.*{reason}"):
        corpus_folder(load_study(citing({"bad": path, "good": "/good.pdf"})))
    assert [file.name for file in only_folder().iterdir()] == ["good.pdf"]


def test_a_download_past_the_limit_is_refused(site, citing, monkeypatch):
    monkeypatch.setattr("cqs.conditions.rag.download.MAX_FILE_MB", 0)
    site.replies = {"/a.pdf": [Reply(PDF)]}
    with pytest.raises(InputError, match="past the limit"):
        corpus_folder(load_study(citing({"a": "/a.pdf"})))


def test_without_a_connection_the_message_says_how_to_supply_them(site, citing):
    study = load_study(citing({"a": "/a.pdf", "b": "/b.pdf", "c": None}))
    site.shutdown()
    site.server_close()
    tried = []
    with pytest.raises(InputError) as raised:
        corpus_folder(study, announce=tried.append)
    folder, message = only_folder(), str(raised.value)
    assert "Downloading b" not in tried
    assert "b (no connection" in message
    assert "c (the pack gives no address)" in message
    assert f".pdf, .txt or .md in {folder}" in message

    (folder / "a.PDF").write_bytes(PDF)
    (folder / "B.txt").write_text(PROSE)
    (folder / "c.md").write_text(PROSE)
    assert list(corpus_files(corpus_folder(study))) == ["B.txt", "a.PDF", "c.md"]
    assert len((folder / "SHA256SUMS").read_text().splitlines()) == 3


def test_without_fetch_nothing_is_asked_for(site, citing):
    with pytest.raises(InputError, match="Run `cqs corpus`"):
        corpus_folder(load_study(citing({"a": "/a.pdf"})), fetch=False)
    assert site.asked == []


@pytest.mark.parametrize(
    ("name", "problem"), [("a.txt", "same publication"), ("z.md", "not a publication that")]
)
def test_the_folder_holds_exactly_what_is_cited(site, citing, name, problem):
    site.replies = {"/a.pdf": [Reply(PDF)]}
    study = load_study(citing({"a": "/a.pdf"}))
    (corpus_folder(study) / name).write_text(PROSE)
    with pytest.raises(InputError, match=problem):
        corpus_folder(study)
    assert list(corpus_files(corpus_folder(load_study(citing({"b": "/a.pdf"}))))) == ["b.pdf"]


def test_an_id_stays_inside_the_folder(site, citing):
    site.replies = {"/a.pdf": [Reply(PDF)]}
    folder = corpus_folder(load_study(citing({"../Guide v1.2": "/a.pdf"})))
    assert list(corpus_files(folder)) == ["_._Guide_v1.2.pdf"]
    with pytest.raises(InputError, match="would share a file name"):
        corpus_folder(load_study(citing({"a/b": "/a.pdf", "A b": "/a.pdf"})))


def test_a_study_may_name_its_own_folder():
    assert corpus_folder(load_study("local")) == shipped.TOP / "packs" / "notes"


def test_the_command_downloads_and_lists(site, citing):
    site.replies = {"/a.pdf": [Reply(b"", status=403), Reply(PDF)]}
    arguments = ["--study", str(citing({"a": "/a.pdf"}))]
    refused = CliRunner().invoke(main.commands["corpus"], arguments)
    assert refused.exit_code == 2
    assert "a (HTTP 403)" in refused.stderr
    listed = CliRunner().invoke(main.commands["corpus"], arguments)
    assert listed.exit_code == 0
    assert ["a.pdf", str(len(PDF)), hashlib.sha256(PDF).hexdigest()] in [
        line.split() for line in listed.stdout.splitlines()
    ]
    assert corpus_hash(only_folder()) in listed.stdout
