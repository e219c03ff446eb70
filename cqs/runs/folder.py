"""Reading a run folder, and the names of the files that stages write into it."""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from cqs import shipped
from cqs.errors import InputError
from cqs.files.jsonl import read_records
from cqs.files.writing import json_text, write_together
from cqs.runs.manifest import FORMAT_VERSION, Manifest
from cqs.runs.migration import upgraded
from cqs.runs.records import Failure, Judgment, Response
from cqs.runs.shards import WHOLE, Shard

INPUTS = "inputs"
ATTRIBUTION = "attribution"


class RunFolder:
    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self.manifest_file = self.path / "manifest.json"
        # An attribution is a run inside another, whose inputs, ledger and locks it shares.
        named = self.path.resolve() if self.path.name in ("", "..") else self.path
        is_inside = named.name == ATTRIBUTION and (named.parent / self.manifest_file.name).is_file()
        self.home = named.parent if is_inside else self.path
        self.guidance_file = self.home / "guidance.json"

    def attribution(self) -> "RunFolder":
        return RunFolder(self.home / ATTRIBUTION)

    def family(self) -> list["RunFolder"]:
        """All that spend from one budget."""
        return [run for run in (RunFolder(self.home), self.attribution()) if run.exists()]

    def file(self, stem: str, shard: Shard = WHOLE, extension: str = "jsonl") -> Path:
        """The file that one process writes, such as `judgments/google.shard-0-of-4.jsonl`."""
        return self.path / f"{stem}{shard.suffix}.{extension}"

    def files(self, stem: str, extension: str = "jsonl") -> list[Path]:
        """That file of every process: the unsharded one and each shard's."""
        patterns = (f"{stem}.{extension}", f"{stem}.shard-*.{extension}")
        return sorted({path for pattern in patterns for path in self.path.glob(pattern)})

    def exists(self) -> bool:
        return self.manifest_file.is_file()

    def has_begun(self) -> bool:
        """Whether any answer, or any turn of one, has been paid for."""
        paths = [*self.files("responses"), *self.files("turns")]
        return self.exists() and any(path.stat().st_size for path in paths)

    def manifest(self) -> Manifest:
        if not self.exists():
            raise InputError(
                f"{self.path} is not a run folder: it has no manifest.json. "
                "Check --run, or begin with `cqs generate`."
            )
        try:
            stored = json.loads(self.manifest_file.read_bytes())
            if stored["format_version"] > FORMAT_VERSION:
                raise InputError(
                    f"{self.manifest_file} has format_version {stored['format_version']}, and "
                    f"this cqs reads up to {FORMAT_VERSION}. Upgrade cqs to open this newer run."
                )
            return Manifest.model_validate(upgraded(stored))
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self.manifest_file} is damaged. Restore it.\n{error}") from None

    def save_manifest(self, manifest: Manifest) -> None:
        stored = manifest.model_dump(mode="json")
        text = json_text(stored).encode()
        if self.exists() and self.manifest_file.read_bytes() == text:
            return
        del stored["queries"]
        study = manifest.study.model_dump(mode="json", exclude_defaults=True)
        # Beside the copies of its pack and battery, the study can be run as it stands.
        copies = {key: self.copy_of(study[key]) for key in ("battery", "pack") if key in study}
        study |= {key: copy.name for key, copy in copies.items() if copy.exists()}
        study = {k: v.removeprefix(f"{INPUTS}/") if type(v) is str else v for k, v in study.items()}
        if "subjects" in study:  # or the others would inherit the first one's settings
            del study["subject"]
        for name, own in study["conditions"].items():
            if "corpus" in own:
                own["corpus"] = own["corpus"].removeprefix(f"{INPUTS}/")
            if "pack" in own:
                own["pack"] = f"packs/{name}/{shipped.locate(own['pack']).name}"
        files = {self.path / "config_state.txt": _as_yaml(stored), self.manifest_file: text}
        if not (manifest.imported_from or manifest.halves):
            files[self.path / INPUTS / "resolved-study.yaml"] = _as_yaml(study)
        write_together(files)

    def copy_of(self, location: str) -> Path:
        """Where the run keeps its own copy of one of the study's files."""
        return self.home / INPUTS / shipped.locate(location).name

    def packs_of(self, condition: str) -> Path:
        """The folder for its own pack, whose file may be named as another's is."""
        return (self.home / INPUTS / "packs" / condition).absolute()

    def own_file(self, location: str) -> Path:
        """That copy, or in a run of format 1 the file that the study names."""
        copy = self.copy_of(location)
        return (copy if copy.exists() else self.home / shipped.locate(location)).absolute()

    def guidance(self) -> dict[str, str]:
        """The pack's text by context id, as it was when the answers were generated."""
        try:
            return dict(json.loads(self.guidance_file.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            raise InputError(f"{self.guidance_file} is missing or damaged. Restore it.") from None

    def responses(self) -> list[Response]:
        return [r for path in self.files("responses") for r in read_records(path, Response)]

    def judgments(self, judge: str = "*") -> Iterator[Judgment]:
        for path in self.files(f"judgments/{judge}"):
            yield from read_records(path, Judgment)

    def failures(self, caller: str = "*") -> Iterator[Failure]:
        for path in self.files(f"failures/{caller}"):
            yield from read_records(path, Failure)


def _as_yaml(value: object) -> bytes:
    return yaml.dump(value, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True).encode()
