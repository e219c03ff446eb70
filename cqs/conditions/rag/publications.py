"""The folder of the publications that a pack cites."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from cqs import shipped
from cqs.conditions.rag.corpus import corpus_files, list_documents
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.files.writing import write_atomically
from cqs.pack import Publication, open_pack
from cqs.study.design import PUBLICATIONS, Study

HASHES = "SHA256SUMS"


def corpus_folder(
    study: Study, fetch: bool = True, announce: Callable[[str], None] = lambda _: None
) -> Path:
    """The study's corpus, never a part of it. Without `fetch`, nothing is downloaded."""
    if study.corpus != PUBLICATIONS:
        return shipped.locate(study.corpus)
    assert study.pack  # the loader requires one
    cited = _by_file_stem(open_pack(shipped.locate(study.pack)).publications, study.pack)
    key = hash_json({stem: publication.url for stem, publication in cited.items()})
    folder = shipped.cache_dir() / "publications" / key[:12]
    folder.mkdir(parents=True, exist_ok=True)
    missing = _missing(folder, cited)
    if missing and fetch:
        failures = _download_all(folder, missing, announce)
    else:
        failures = dict.fromkeys(missing, "not downloaded yet")
    if failures:
        lines = [f"  {stem} ({why}) {cited[stem].url or ''}" for stem, why in failures.items()]
        raise InputError(
            f"The corpus lacks {len(failures)} of the {len(cited)} publications that the pack "
            "cites:\n" + "\n".join(line.rstrip() for line in lines) + "\n"
            "Run `cqs corpus` to download them, or save each by hand as <name above>.pdf, .txt "
            f"or .md in {folder}\nTo use other documents, name their folder as the study's "
            "`corpus`."
        )
    _record_hashes(folder)
    return folder


def _by_file_stem(publications: list[Publication], pack: str) -> dict[str, Publication]:
    """A document's id is its file's name, with `_` for what a name cannot safely hold."""
    cited: dict[str, Publication] = {}
    for publication in publications:
        stem = re.sub(r"^\.|[^\w.-]", "_", publication.document, flags=re.ASCII)[:150]
        if twin := next((cited[s] for s in cited if s.casefold() == stem.casefold()), None):
            raise InputError(
                f"{pack}: the documents '{twin.document}' and '{publication.document}' would "
                "share a file name. Rename one."
            )
        cited[stem] = publication
    if not cited:
        raise InputError(f"{pack} cites no publication. Name a folder as the study's `corpus`.")
    return cited


def _missing(folder: Path, cited: dict[str, Publication]) -> dict[str, Publication]:
    """Those with no file. A stray file or a second copy would change the study, and is refused."""
    wanted = {stem.casefold() for stem in cited}
    present: dict[str, Path] = {}
    for path in list_documents(folder).values():
        stem = path.stem.casefold()
        if stem not in wanted:
            raise InputError(
                f"{path} is not a publication that the pack cites. Remove it, or give it one of "
                f"these names, with its suffix: {', '.join(cited)}."
            )
        if stem in present:
            raise InputError(f"{path} and {present[stem]} are the same publication. Keep one.")
        present[stem] = path
    return {stem: cited[stem] for stem in cited if stem.casefold() not in present}


def _download_all(
    folder: Path, missing: dict[str, Publication], announce: Callable[[str], None]
) -> dict[str, str]:
    """Keep every download that works, and give the reason for each of the others."""
    from cqs.conditions.rag.download import DownloadFailed, Unreachable, download

    failures: dict[str, str] = {}
    dead_hosts: dict[str, str] = {}
    for stem, publication in missing.items():
        host = urlsplit(publication.url or "").netloc
        if host in dead_hosts:
            failures[stem] = dead_hosts[host]
            continue
        announce(f"Downloading {stem}")
        try:
            suffix, content = download(publication)
        except DownloadFailed as error:
            failures[stem] = str(error)
            if isinstance(error, Unreachable):
                dead_hosts[host] = str(error)
        else:
            write_atomically(folder / f"{stem}{suffix}", content)
    return failures


def _record_hashes(folder: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    record = "".join(f"{hash_file(path)}  {name}\n" for name, path in corpus_files(folder).items())
    if not (folder / HASHES).is_file() or (folder / HASHES).read_bytes() != record.encode():
        write_atomically(folder / HASHES, record)
