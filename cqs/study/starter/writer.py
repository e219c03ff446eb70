"""Copying the starting files into a folder."""

from pathlib import Path

from cqs import shipped

STUDY_FILE = "study.yaml"
HERE = Path(__file__).parent


def starter_files() -> dict[str, bytes]:
    return {name: (HERE / name).read_bytes() for name in (STUDY_FILE, "queries.yaml")}


def example_files() -> dict[str, bytes]:
    folder = HERE / "rivers"
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".py"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def write_starter(folder: Path, files: dict[str, bytes]) -> dict[Path, bool]:
    """Each file, and whether it was written. One that is already there is never touched."""
    keys = (shipped.TOP / ".env.example").read_text("utf-8").partition("STUDY=full\n")[2]
    heading = f"# Copy this file to .env and fill in the keys.\nSTUDY={STUDY_FILE}\n"
    contents = files | {".env.example": (heading + keys).encode()}
    return {folder / name: _create(folder / name, content) for name, content in contents.items()}


def _create(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True
