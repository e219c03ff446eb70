"""One blinding for every condition."""

import re
from collections.abc import Iterable

from cqs.study.design import Study


class Blinder:
    def __init__(self, study: Study, context_ids: Iterable[str]) -> None:
        names = sorted({study.server.guidance_tool, *context_ids}, key=len, reverse=True)
        name = "|".join(map(re.escape, names))
        self._cue = re.compile(rf" ?[(\[]`?(?:{name})`?[)\]]| ?`?\b(?:{name})\b`?")

    def blind(self, text: str) -> str:
        return self._cue.sub("", text)
