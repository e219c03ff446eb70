"""Copying the starting files into a folder."""

from pathlib import Path

from cqs import shipped

STUDY_FILE = "study.yaml"


def write_starter(folder: Path) -> dict[Path, bool]:
    """Each file, and whether it was written. One that is already there is never touched."""
    here = Path(__file__).parent
    contents = {name: (here / name).read_bytes() for name in (STUDY_FILE, "queries.yaml")}
    settings = (shipped.TOP / ".env.example").read_text("utf-8")
    keys = settings.partition("STUDY=full\n")[2]
    heading = f"# Copy this file to .env and fill in the keys.\nSTUDY={STUDY_FILE}\n"
    contents[".env.example"] = (heading + keys).encode()
    folder.mkdir(parents=True, exist_ok=True)
    return {folder / name: _create(folder / name, content) for name, content in contents.items()}


def _create(path: Path, content: bytes) -> bool:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True
