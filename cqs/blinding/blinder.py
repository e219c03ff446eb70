"""One blinding for every condition. It rewrites no sentence: when in doubt, the text stays."""

import re
from collections.abc import Iterable

from cqs.files.text import name_pattern
from cqs.study.design import Study

NEUTRAL = "the documentation"

_THE = r"(?:the|this|these|those|my|our) "
_HANDED = r"(?:guidance|excerpts?|passages|chunks)"
_PHRASES = (
    rf"{_THE}(?:retrieved|provided|supplied|bundled|curated) (?:methodology )?"
    rf"(?:{_HANDED}|context)",
    rf"{_THE}retrieved (?:passage|chunk|snippets?|documents?|documentation|materials?)",
    rf"(?:{_THE}|(?<=per ))(?:methodology|pragmatics) (?:{_HANDED}|pack|tool)(?: (?:tool|pack))?",
    rf"{_THE}(?:guidance (?:tool|pack)|pragmatics (?:field|key|block)|(?:excerpts|passages) above)",
    rf"{_THE}(?:methodology )?{_HANDED} (?:that )?I (?:retrieved|fetched|pulled|was given)",
)
_FILE = r"[\w-]{1,80}\.(?:txt|md|pdf)"
_SECTION = r" > (?:[^\n>()\[\];|*.]|\.(?=\S)){1,120}"
# A passage's heading, as the prompt shows it.
_HEADING = rf"source: {_FILE}(?:{_SECTION}){{0,6}}|{_FILE}(?:{_SECTION}){{1,6}}"
_NUMBERED = r"(?:passage|excerpt|chunk)s? #?\d\d?(?:(?:,| and|[-–]) ?\d\d?){0,9}"
_STARTS_A_SENTENCE = re.compile(r"(?:\A|\n|[.!?] )[\s*#>|-]*\Z")


class Blinder:
    """It is never told which condition wrote a text, so it cannot treat one differently."""

    def __init__(self, study: Study, context_ids: Iterable[str]) -> None:
        offered = [set(condition.all_tools) for condition in study.conditions.values()]
        tools = {study.server.guidance_tool} | (set.union(*offered) - set.intersection(*offered))
        names = "|".join([*map(name_pattern, sorted(tools)), *_id_patterns(context_ids)])
        name = rf"(?:`(?:{names})`|\*\*(?:{names})\*\*|(?:{names}))"
        cited = rf"(?:(?:see|per|cf\.|source:) )?(?:{name}|{_NUMBERED}|{_HEADING})"
        several = rf"{cited}(?:(?:[,;]|,? and) {cited}){{0,20}}"
        marks = (
            rf" ?\({several}\)| ?\[(?:{several}|source \d\d?)\](?!\()",
            rf"[,;] {several}(?=[)\]])|(?<=[(\[]){several}[,;] | ?(?<![\w/.-])(?:{_HEADING})\.?",
        )
        self._marks = re.compile("|".join(marks), re.IGNORECASE)
        # In a sentence a name is its subject or object, and something must take its place.
        named = rf"(?:\bthe )?(?:\bguidance (?:item )?)?{name}(?:(?:,|,? and) {name}){{0,20}}"
        phrases = rf"\b(?:{'|'.join(reversed(_PHRASES))})(?![\w-])|{named}(?: tool\b)?"
        self._phrases = re.compile(phrases, re.IGNORECASE)

    def blind(self, text: str) -> str:
        """Without citation marks, and with one neutral phrase for each id, tool name or cue."""
        return self._phrases.sub(_neutral, self._marks.sub("", text))


def _id_patterns(context_ids: Iterable[str]) -> list[str]:
    # An id that is a plain word or number cannot be told from the answer's own words.
    ids = {i for i in context_ids if i.strip() and not i.isalpha() and not i.isdigit()}
    families = {i: found[1] for i in ids if (found := re.fullmatch(r"([A-Z]+)-[A-Z]+-\d{3}", i))}
    dash = "[-‐‑–]"
    spelled = [rf"{f}{dash}[A-Z]+{dash}\d{{3}}(?:/\d{{3}})*" for f in set(families.values())]
    spelled += [re.escape(i).replace(r"\-", dash) for i in ids - families.keys()]
    return [
        rf"(?<![\w-]){pattern}(?!\w)" for pattern in sorted(spelled, key=lambda p: (-len(p), p))
    ]


def _neutral(cue: re.Match[str]) -> str:
    before = cue.string[max(cue.start() - 12, 0) : cue.start()]
    return NEUTRAL.capitalize() if _STARTS_A_SENTENCE.search(before) else NEUTRAL
