"""Made-up figures for real areas, so that everything runs with no key and no download."""

from cqs.census.archive import Archive
from cqs.census.data import FOLDER
from cqs.files.hashing import hash_file

ARCHIVE = FOLDER / "sample.zip"
# Stored runs know the archive that has the first hash by the second, which is in their records.
_STORED_AS = {
    "c0ca42bddadc6c0aacf179c4c447235f0961b0af372b4fe28176dde1dac7c90b": (
        "0932021cf8a352e9d7a4c0b1b556948450e3abee988523fd3b4e0c687acc1ba2"
    )
}


class Sample(Archive):
    def __init__(self) -> None:
        super().__init__(ARCHIVE, "made-up sample")


def sample_hash() -> str:
    digest = hash_file(ARCHIVE)
    return _STORED_AS.get(digest, digest)
