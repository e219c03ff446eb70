"""Adding a rater's new scores to their stored ones, so that none is lost."""

import unicodedata
from typing import NamedTuple

from cqs.calibration.ratings import Rating


class Merged(NamedTuple):
    ratings: list[Rating]
    changed: int  # answers whose stored score or note the new one contradicts
    adds: bool  # the new ratings hold something that is not stored
    kept: int  # answers with a stored score or note that the new ratings lack


def merge(stored: list[Rating], new: list[Rating]) -> Merged:
    earlier = {r.key: r for r in stored}
    merged = dict(earlier)
    changed = repeated = 0
    for rating in new:
        answer = rating.key
        if old := earlier.get(answer):
            changed += _contradicts(rating, old)
            repeated += old.scores.keys() <= rating.scores.keys() and _holds(rating, old)
            notes = old.notes if _holds(old, rating) else rating.notes
            both = {"scores": old.scores | rating.scores, "notes": notes}
            merged[answer] = old.model_copy(update=both)
        else:
            merged[answer] = rating
    return Merged(list(merged.values()), changed, merged != earlier, len(earlier) - repeated)


def _contradicts(new: Rating, old: Rating) -> bool:
    is_rescored = any(new.scores.get(name, score) != score for name, score in old.scores.items())
    return is_rescored or not (_holds(new, old) or _holds(old, new))


def _holds(one: Rating, other: Rating) -> bool:
    """Whether the other's note is in this one's, however a spreadsheet has saved them."""
    whole, part = (" ".join(unicodedata.normalize("NFKC", r.notes).split()) for r in (one, other))
    return part in whole
