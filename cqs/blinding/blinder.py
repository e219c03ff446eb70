"""One blinding for every condition."""

from collections.abc import Iterable

from cqs.blinding.cues import Cues
from cqs.blinding.layout import without_marks
from cqs.study.design import Study

MAX_PASSES = 8


class Blinder:
    """It is never told which condition wrote a text, so it cannot treat one differently."""

    def __init__(self, study: Study, context_ids: Iterable[str]) -> None:
        self._cues = Cues(study, context_ids)

    def blind(self, text: str) -> str:
        """The text without its cues. A text that has none comes back unchanged."""
        lines = text.split("\n")
        for _ in range(MAX_PASSES):  # closing a gap can join two words into a new cue
            marked = [self._cues.marked(line) for line in lines]
            if marked == lines:
                break
            lines = without_marks(marked)
        return "\n".join(lines)
