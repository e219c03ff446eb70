"""One blinding for every condition. It rewrites no sentence: when in doubt, the text stays."""

import re
from collections.abc import Container, Iterable

from cqs.files.text import is_title_case, is_unmistakable, name_pattern
from cqs.study.design import Study

NEUTRAL = "the documentation"

_THE = r"(?:the|this|these|those|my|our) "
_HANDED = r"(?:guidance|excerpts?|passages|chunks)"
_PHRASES = (
    rf"{_THE}(?:retrieved|provided|supplied|bundled|curated) (?:methodology )?"
    rf"(?:{_HANDED}|context(?! of\b))",
    rf"{_THE}retrieved (?:passage|chunk|snippets?|documents?|documentation|materials?)",
    rf"(?:{_THE}|(?<=per ))(?:methodology|pragmatics) (?:{_HANDED}|pack|tool)(?: (?:tool|pack))?",
    rf"{_THE}(?:guidance (?:tool|pack)|pragmatics (?:field|key|block)|(?:excerpts|passages) above)",
    rf"{_THE}(?:methodology )?{_HANDED} (?:that )?I (?:retrieved|fetched|pulled|was given)",
)
_FILE = r"[\w-]{1,80}\.(?:txt|md|pdf)"
_SECTION = r" > (?:(?! >)[^\n>()\[\],:;|*.—–-]|[.–-](?=\S)){1,120}"
# A passage's heading, as the prompt shows it. Inside a sentence nothing shows where it ends.
_LABELLED = rf"source: {_FILE}(?:{_SECTION}){{0,6}}"
_HEADING = rf"{_LABELLED}|{_FILE}(?:{_SECTION}){{1,6}}"
_HEADING_ALONE = (
    rf" ?(?<![\w/.-])(?<!\w ){_LABELLED}(?:\.(?!\S)|(?=[*\r ]*$))"
    rf"| (?<=^[-*] )(?:{_HEADING})(?=[\r ]*$)"
)
_NUMBERS = r"s? #?\d\d?(?:(?:,| and|[-–]) ?\d\d?){0,9}"
_NUMBERED = rf"(?:(?-i:Passage)|excerpt|chunk){_NUMBERS}"  # cells have a "passage 3" too
_STARTS_A_SENTENCE = re.compile(r"(?:\A|\n|[.!?] )[\s*#>|-]*\Z")


class Blinder:
    """It is never told which condition wrote a text, so it cannot treat one differently."""

    def __init__(
        self, study: Study, context_ids: Iterable[str], sections: Container[str] = ()
    ) -> None:
        """`sections` are the titles of those from which passages were retrieved."""
        self._sections = sections
        offered = [set(condition.all_tools) for condition in study.conditions.values()]
        tools = {study.server.guidance_tool} | (set.union(*offered) - set.intersection(*offered))
        ids = {i for i in context_ids if any(map(str.isalpha, i)) and not i.isalpha()}
        clear = set(filter(is_unmistakable, ids))
        names = "|".join([*map(name_pattern, sorted(tools)), *_id_patterns(clear)])
        name = rf"(?:`(?:{names})`|\*\*(?:{names})\*\*|(?:{names}))"
        # Atomic, or a long list that is never closed would be tried in millions of ways.
        cited = rf"(?>(?:(?:see|per|cf\.|source:) )?(?:{name}|{_NUMBERED}|{_HEADING}))"
        several = rf"{cited}(?:(?:[,;]|,? and) {cited}){{0,20}}"
        # These may be the answer's own words, unless they stand alone in square brackets.
        unclear = "|".join([rf"(?:source|passage){_NUMBERS}", *_id_patterns(ids - clear)])
        bracketed = rf"{several}|(?:{unclear})(?:[,;] (?:{unclear})){{0,20}}"
        marks = (
            rf" ?\({several}\)| ?\[(?:{bracketed})\](?!\()",
            rf"[,;] {several}(?=[)\]])|(?<=[(\[]){several}[,;] ",
            _HEADING_ALONE,
        )
        self._marks = re.compile("|".join(marks), re.IGNORECASE | re.MULTILINE)
        # In a sentence a name is its subject or object, and something must take its place.
        # Inside a sentence, a comma or an "and" between two may also join two clauses.
        first, more = rf"(?:\bthe )?(?:\bguidance (?:item )?)?{name}", rf"(?:(?:,|,? and) {name})"
        named = (
            rf"(?:^|(?<=[.!?] )){first}{more}{{1,20}}|{first}(?:{more}{{1,20}}(?=[.:;)\]\n]|$))?"
        )
        phrases = rf"\b(?:{'|'.join(reversed(_PHRASES))})(?![\w-])|(?:{named})(?: tool\b)?"
        self._phrases = re.compile(phrases, re.IGNORECASE)

    def blind(self, text: str) -> str:
        """Without citation marks, and with one neutral phrase for each id, tool name or cue."""
        return self._phrases.sub(_neutral, self._marks.sub(self._without, text))

    def _without(self, mark: re.Match[str]) -> str:
        """Words after a section's title may be a claim, and only the title tells where it ends."""
        titles = (section[3:].strip() for section in re.findall(_SECTION, mark[0]))
        return "" if all(t in self._sections or is_title_case(t) for t in titles) else mark[0]


def _id_patterns(ids: set[str]) -> list[str]:
    families = {i: found[1] for i in ids if (found := re.fullmatch(r"([A-Z]+)-[A-Z]+-\d{3}", i))}
    dash = "[-‐‑–]"
    spelled = [rf"{f}{dash}[A-Z]+{dash}\d{{3}}(?:/\d{{3}})*" for f in set(families.values())]
    spelled += [re.escape(i).replace(r"\-", dash) for i in ids - families.keys()]
    return [
        rf"(?<![^\W_])(?<![^\W_]_)(?<!-){pattern}(?!_*[^\W_])"
        for pattern in sorted(spelled, key=lambda p: (-len(p), p))
    ]


def _neutral(cue: re.Match[str]) -> str:
    before = cue.string[max(cue.start() - 12, 0) : cue.start()]
    return NEUTRAL.capitalize() if _STARTS_A_SENTENCE.search(before) else NEUTRAL
