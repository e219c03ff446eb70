"""Reading a run folder, and the names of the files that stages write into it."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import yaml
from pydantic import ValidationError

from cqs.errors import InputError
from cqs.files.jsonl import read_records, whole_lines
from cqs.files.writing import write_atomically, write_json
from cqs.runs.manifest import FORMAT_VERSION, Manifest
from cqs.runs.records import Failure, Judgment, NoResult, Response, Verification
from cqs.runs.shards import WHOLE, Shard


class RunFolder:
    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self.manifest_file = self.path / "manifest.json"
        self.guidance_file = self.path / "guidance.json"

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
            return Manifest.model_validate(stored)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self.manifest_file} is damaged. Restore it.\n{error}") from None

    def save_manifest(self, manifest: Manifest) -> None:
        state = manifest.model_dump(mode="json")
        for_people = {key: value for key, value in state.items() if key != "queries"}
        write_atomically(
            self.path / "config_state.txt",
            yaml.dump(for_people, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True),
        )
        write_json(self.manifest_file, state)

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

    def no_results(self) -> Iterator[NoResult]:
        """A later record of the same task, or another `config_hash`, outdates one."""
        for path in self.files("no_results/*"):
            yield from read_records(path, NoResult)

    def responses_sha256(self, manifest: Manifest, shard: Shard = WHOLE) -> str:
        """Of the response files as they stand, or of the lines that belong to one shard."""
        digest = hashlib.sha256()
        own = {query.id for query in shard.select(manifest.queries)}
        for path in self.files("responses"):
            if shard == WHOLE:
                digest.update(path.read_bytes())
                continue
            for (_, line), record in zip(
                whole_lines(path), read_records(path, Response), strict=False
            ):
                if record.query_id in own:
                    digest.update(line)
        return digest.hexdigest()

    def verifications(self, manifest: Manifest) -> list[Verification]:
        """Those that still cover the responses. Any edit to a response voids its verification."""
        current = []
        for path in self.files("verification", "json"):
            try:
                verification = Verification.model_validate_json(path.read_bytes())
            except ValidationError:
                continue  # as good as none: verifying again replaces it
            shard = Shard.parse(verification.shard)
            if verification.responses_sha256 == self.responses_sha256(manifest, shard):
                current.append(verification)
        return current

    def failed_as_a_whole(self) -> bool:
        """Whether the whole run's last verification found a fault, whatever was added since.

        Some checks look across shards, so a shard's own pass does not outweigh it.
        """
        try:
            stored = self.file("verification", WHOLE, "json").read_bytes()
            findings = Verification.model_validate_json(stored).findings
        except (FileNotFoundError, ValidationError):
            return False
        return any(finding.check != "missing" for finding in findings)
