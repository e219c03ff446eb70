"""A pack's source: a folder with a manifest and lists of items, in YAML or JSON."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, RootModel

from cqs.errors import InputError
from cqs.files.text import is_hidden, nearest
from cqs.files.validation import AnyCase, Settings, Text, validate
from cqs.files.yaml_input import Document, read_yaml
from cqs.pack.contents import Contents, Edge, Item

SUFFIXES = (".yaml", ".yml", ".json")


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"{advice}, not {value[:60]!r}.")
        return value

    return AfterValidator(check)


def _as_list(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


ContextId = Annotated[
    Text,
    AfterValidator(str.upper),
    _shaped(r"[A-Z]+-[A-Z]+-[0-9]{3}", "should look like ABC-DEF-001"),
]
PackId = Annotated[Text, _shaped(r"\w[\w.-]*", "should be letters, digits, _ and -")]
Note = Annotated[str, AfterValidator(str.strip)] | None
Method = Annotated[Literal["manual", "llm_assisted", "automated"], AnyCase]
Address = Annotated[Text, _shaped(r"https?://\S+", "should be an http:// or https:// address")]


class PublicationEntry(Settings):
    title: Text | None = None
    url: Address | None = None


class Manifest(Settings):
    pack_id: PackId
    pack_name: Text
    parent_pack: PackId | None = None
    placebo_of: PackId | None = None
    version: Text
    publications: dict[str, PublicationEntry] | None = None


class Citation(Settings):
    document: Text
    section: Note = None
    page: Note = None
    extraction_method: Method | None = None


class Provenance(Settings):
    sources: list[Citation] = Field(default_factory=list)
    confidence: Annotated[Literal["grounded", "interpreted", "expert_judgment"], AnyCase]
    synthesis_note: Note = None
    limitations: Note = None


class EdgeEntry(Settings):
    target: ContextId
    edge_type: Annotated[Literal["inherits", "applies_to", "relates_to"], AnyCase]


class ItemEntry(Settings):
    context_id: ContextId
    domain: Text | None = None
    category: Text | None = None
    latitude: Annotated[Literal["none", "narrow", "wide", "full"], AnyCase]
    context_text: Text
    triggers: Annotated[list[Text], BeforeValidator(_as_list)] = Field(default_factory=list)
    thread_edges: list[EdgeEntry] = Field(default_factory=list)
    provenance: Provenance | None = None


def read_source(folder: Path) -> Contents:
    """Items come in the order of their files' names, then as each file lists them."""
    manifest_path, item_paths = _source_files(folder)
    manifest = validate(Manifest, read_yaml(manifest_path))
    items: list[Item] = []
    edges: list[Edge] = []
    for path in item_paths:
        document = read_yaml(path)
        if not isinstance(document.data, list):
            raise InputError(f"{path}: should be a list of items, each starting `- context_id:`.")
        for index, entry in enumerate(validate(RootModel[list[ItemEntry]], document).root):
            items.append(_item(entry, manifest, document, index))
            for number, edge in enumerate(entry.thread_edges):
                place = document.place((index, "thread_edges", number))
                edges.append(Edge(entry.context_id, edge.target, edge.edge_type, place))
    if not items:
        raise InputError(f"{folder} has no items. List them in a .yaml file beside the manifest.")
    return Contents(
        manifest.pack_id,
        manifest.pack_name,
        manifest.parent_pack,
        manifest.version,
        items,
        edges,
        manifest.placebo_of,
    )


def read_manifest(folder: Path) -> Manifest:
    return validate(Manifest, read_yaml(_source_files(folder)[0]))


def database_beside(folder: Path) -> Path:
    named = folder.resolve() if folder.name in ("", "..") else folder
    return named.parent / f"{named.name}.db"


def _source_files(folder: Path) -> tuple[Path, list[Path]]:
    if not folder.is_dir():
        problem = "is not a folder" if folder.exists() else "does not exist"
        raise InputError(f"{folder} {problem}. Name the folder that holds the pack's manifest.")
    visible = sorted(path for path in folder.iterdir() if not is_hidden(path.name))
    for path in visible:
        if path.suffix.lower() == ".txt" and path.stem.lower().endswith(SUFFIXES):  # by Notepad
            raise InputError(f"{path} would be skipped. Rename it {path.stem}, or move it away.")
    paths = [path for path in visible if path.suffix.lower() in SUFFIXES]
    manifests = [path for path in paths if path.stem.lower() == "manifest"]
    if len(manifests) != 1:
        raise InputError(
            f"{folder} has {len(manifests)} manifests. Keep one manifest.yaml or manifest.json "
            "there, with pack_id, pack_name and version."
        )
    return manifests[0], [path for path in paths if path not in manifests]


def _item(entry: ItemEntry, manifest: Manifest, document: Document, index: int) -> Item:
    provenance = entry.provenance.model_dump(exclude_none=True) if entry.provenance else {}
    if manifest.publications:
        for number, source in enumerate(provenance.get("sources", [])):
            name = source["document"]
            if name not in manifest.publications:
                raise InputError(
                    f"{document.place((index, 'provenance', 'sources', number))}: the document "
                    f"'{name}' is not among the manifest's publications. "
                    f"{nearest(name, manifest.publications)} If not, add it there."
                )
            source |= manifest.publications[name].model_dump(exclude_none=True)
    return Item(
        entry.context_id,
        entry.domain or manifest.pack_id,
        entry.category,
        entry.latitude,
        entry.context_text,
        list(dict.fromkeys(entry.triggers)),
        provenance,
        document.place((index,)),
    )
