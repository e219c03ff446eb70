"""What `cqs analyze` writes is one set."""

import zipfile
from pathlib import Path

import pytest

from tests.support.hardship import seat


@pytest.fixture
def analyzed(lab):
    """With judgments made since."""
    seat(lab, "openai")
    lab.cqs("judge", "--passes", 1)
    lab.cqs("analyze")
    lab.cqs("judge")
    return lab


def outputs(lab):
    return {p: p.read_bytes() for p in lab.run.path.rglob("*") if p.is_file()}


def test_an_analysis_that_fails_before_its_end_changes_nothing(analyzed, monkeypatch):
    before, opened = outputs(analyzed), Path.open

    def no_room_for_the_page(path, *arguments, **options):
        if path.name.startswith(".report.html"):
            raise OSError(28, "No space left on device", str(path))
        return opened(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", no_room_for_the_page)
    analyzed.cqs("analyze", status=75)
    assert outputs(analyzed) == before


@pytest.mark.parametrize("last", ["analysis.json", "report.html", "work.tex"])
def test_a_set_that_is_half_replaced_passes_no_check(analyzed, monkeypatch, last):
    replace = Path.replace

    def stop_before(draft, path):
        if path.name == last:
            raise KeyboardInterrupt
        return replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", stop_before)
        analyzed.cqs("analyze", status=75)
    assert "cqs analyze" in analyzed.cqs("status", "--check", status=75)
    assert last in analyzed.cqs("audit", status=1)
    analyzed.cqs("bundle", status=1)
    analyzed.cqs("analyze")
    for words in (["status", "--check"], ["audit"], ["bundle"]):
        analyzed.cqs(*words)


def test_a_report_that_no_list_vouches_for_is_made_again_for_a_bundle(analyzed):
    analyzed.cqs("analyze")
    (analyzed.run.path / "outputs.json").unlink()
    (analyzed.run.path / "report.html").write_text("Of another analysis")
    assert "outputs.json is missing" in analyzed.cqs("audit", status=1)
    assert "made again" in analyzed.cqs("bundle")
    with zipfile.ZipFile(analyzed.folder / "run.zip") as archive:
        assert archive.read("study/report.html").startswith(b"<!")
