"""The phrases by which an answer names its methodology support."""

import re
from collections.abc import Iterable

from cqs.study.design import Study

MARK = "\ue000"  # stands for a cue while its sentence is mended, and never reaches a judge

_DETERMINER = r"(?:(?:the|this|these|those|that|my|our|your|an?|its|both|some) )"
_GIVEN = r"retrieved|provided|supplied|returned|attached|bundled|given|included|loaded|curated"
_RELATIVE = (
    r"(?: (?:(?:that|which) )?(?:(?:i|we)(?:['’]ve| have| just| was| were| had){0,2} "
    r"(?:consulted|retrieved|received|checked|reviewed|pulled|fetched|given|provided|shown"
    r"|looked up|loaded|have(?: access to| here| on hand)?(?! \w+(?:ed|en)\b))"
    r"(?: (?:earlier|first|before (?:querying|answering|(?:pulling|fetching) the data)))?"
    r"|(?<!context )you(?:['’]ve)? (?:provided|supplied|shared|gave me)"
    r"|(?:(?:was|were) )?(?:provided|supplied|retrieved|returned|bundled|attached|available)"
    r"(?: (?:to me|here|above|(?:by|from) the (?:tool|server)"
    r"|(?:with|to) (?:the|this|my) (?:data|results?|response|query|request)"
    r"|in (?:the|my) (?:system )?(?:prompt|context))|(?! (?:by|in|from|at|on|for|the|an?)\b))"
    r"|in (?:the|my) (?:system prompt|context)"
    r"|from the (?:tool|server)))"
)
_OF_GUIDANCE = (
    rf"{_GIVEN}|methodology|methodological|pragmatics?|expert|statistical|relevant|applicable"
    r"|built-in|tool['’]s|server['’]s"
)
_OF_PASSAGES = (
    rf"{_GIVEN}|above|reference|background|methodology|methodological|handbook|documentation"
    r"|source|relevant|census|bureau|acs|first|second|third|fourth|fifth|last"
)
_PASSAGE = r"(?:excerpt|passage|chunk|snippet)"
# A lone snippet or chunk is as often code, or a share of the population.
_NOT_CODE = r"(?!(?:snippet|chunk)\b)"
_DOCUMENTS = r"(?:context|documents?|documentation|materials?|texts?|sources|extracts|references)"
_PART = (
    r"(?: (?:tool|pack|items?|entry|entries|rules?(?! out)|layer|field|block|section|results?"
    r"|note\b|notes(?= (?:say|state|indicate|recommend|warn|advise|suggest)\b)))?"
)
_OF_A_PUBLISHER = (
    r"(?! (?:from|of|by|in|issued|published)(?: by)? (?:the )?(?-i:[A-Z])"
    r"| (?:for|from|of) your\b| counsel)"
)
_FILE = r"[\w-]{1,80}\.(?:txt|md|pdf)\b"
_SECTIONS = r"(?:`? ?> (?:[^\n>()\[\];|*.]|\.(?=\S)|(?<=\d)\.){1,120})"

_GENERAL = (
    # Curated guidance.
    r"the (?:tool|server)(?: also)? (?:returned|gave|provided|included)(?: methodology)? guidance",
    rf"{_DETERMINER}?(?:(?:{_OF_GUIDANCE}) ){{0,2}}(?:"
    rf"(?:{_GIVEN}|methodology|pragmatics?)[ -]guidance{_PART}"
    r"|(?:guidance|methodology|knowledge|context|pragmatics?) (?:pack|tool|items?|lookup|server)s?"
    r"|(?:guidance|methodology) (?:call|database|entry|entries)|knowledge base"
    rf"|pragmatics(?: (?:guidance|context|data|key|system|condition|arm))?{_PART}"
    rf"){_RELATIVE}?",
    rf"(?:the|this|that) (?:(?:{_OF_GUIDANCE}) ){{0,2}}guidance\b{_OF_A_PUBLISHER}"
    rf"{_PART}{_RELATIVE}?",
    rf"(?<=per )guidance\b{_OF_A_PUBLISHER}",
    r"(?:^|(?<=[.:] )|(?<=- ))guidance(?= (?:says|notes|states|recommends|warns|indicates)\b)",
    rf"the methodology notes{_RELATIVE}",
    r"(?<!of )(?<!leads )(?<!lead )(?<!trails )(?<!behind )the (?:acs )?pack\b",
    r"latitude[:=]? [`\"']?(?:none|narrow|wide|full)\b[`\"']?",
    r"(?:(?<=\()|(?<=[,;] ))(?:no|narrow|wide|full)[ -]latitude(?=[),;])",
    # Retrieved passages.
    rf"(?:(?:retrieved|context|source) )?{_PASSAGE}s? #?\d\d?(?:(?:,| and|, and| &|[-–]) ?\d\d?)"
    r"{0,9}(?![\d%]|[,.]\d)",
    r"(?<=[\[(])(?:source|doc|document|context) #?\d\d?(?=[\])])",
    rf"(?:the information (?:provided |given )?in )?(?:{_DETERMINER}|one of the ){_NOT_CODE}"
    rf"(?:(?:{_OF_PASSAGES}) ){{0,4}}{_PASSAGE}s?\b(?! of)"
    rf"(?:{_RELATIVE}| above| below)?",
    rf"(?:(?:{_OF_PASSAGES}) ){{1,4}}{_PASSAGE}s?\b(?! of){_RELATIVE}?",
    rf"{_DETERMINER}?(?:retrieved|provided|supplied|attached) (?:(?:{_OF_PASSAGES}) ){{0,3}}"
    rf"(?:{_DOCUMENTS}|methodology)\b",
    rf"the (?!sources (?:i|we) (?:checked|consulted|pulled|reviewed))"
    rf"(?:(?:{_OF_PASSAGES}) ){{0,3}}{_DOCUMENTS}{_RELATIVE}",
    r"the (?:reference|background) materials?",
    rf"{_DETERMINER}?(?:(?-i:RAG)\b|retrieval[ -]augmented(?: generation)?)"
    rf"(?: (?:{_PASSAGE}s?|{_DOCUMENTS}|system|results|index|corpus|condition|arm))?",
    # A passage's heading, as the prompt shows it.
    rf"(?<![/.=])(?<!the file )(?:source: `?{_FILE}{_SECTIONS}{{0,6}}|{_FILE}{_SECTIONS}{{1,6}}"
    rf"|(?=\w{{1,40}}(?:-|_\w{{1,40}}_)){_FILE})",
)
# No cue is without one of these, or one of the study's own names.
_HINTS = (
    "guidance", "pack", "methodology", "pragmatic", "knowledge", "latitude", "excerpt", "passage",
    "chunk", "snippet", "source", "doc", "context", "material", "text", "extracts", "references",
    "rag", "retriev", ".txt", ".md", ".pdf", "condition", " arm", "handbook",
)  # fmt: skip
# A publication may be cited, but not as something handed to the model.
_TRIMS = re.compile(
    r"(?:(?<=bureau )|(?<=bureau['’]s )|(?<=census )|(?<=acs ))methodology (?=guidance)"
    rf"|(?:(?<=bureau guidance)|(?<=census guidance)|(?<=acs guidance)|(?<=handbook)"
    rf"|(?<=handbook sections)|(?<=handbook text)){_RELATIVE}\b"
    r"|(?<= a )[\"“]?(?:no|zero|narrow|wide|full)[ -]latitude[\"”]? (?=rule|constraint|guideline)"
    r"|(?<=\w) \((?:from|per) guidance\)"
    rf"|(?<=the )(?:retrieved|provided|supplied) (?=(?:census |bureau |acs ){{0,3}}handbook)",
    re.IGNORECASE,
)
_DRESSED = re.compile(
    rf"(\*\*|__|[`*\"“])({MARK})(?:\1|”)|\[({MARK})\]\([^)\s]{{0,200}}\)|`({MARK})(?!`)"
)
_SEVERAL = re.compile(
    rf"{MARK}(?:(?:, and|,|;| and| or| &| through| to|/|:)? ?{MARK}| \({MARK}\))+"
)


class Cues:
    def __init__(self, study: Study, context_ids: Iterable[str]) -> None:
        # An id that is a plain word or number cannot be told from the answer's own words.
        ids = sorted({i for i in context_ids if not i.isalpha() and not i.isdigit() and i.strip()})
        families = sorted({m[1] for i in ids if (m := re.fullmatch(r"([A-Z]+)-[A-Z]+-\d{3}", i))})
        spelled = [f"{family}-[A-Z]{{2,8}}-\\d{{3}}" for family in families]
        spelled += [re.escape(i).replace(r"\-", "-") for i in sorted(ids, key=len, reverse=True)]
        any_id = "|".join(re.sub(r"(?<!\[A)-", "[-‐‑–]", pattern) for pattern in spelled)
        tool, key = study.server.guidance_tool, study.server.guidance_key
        coined = [name for name in (tool, *study.conditions) if not name.isalpha()]
        names = "|".join(re.escape(name) for name in study.conditions)
        own = [
            rf"{_DETERMINER}?`?{re.escape(tool)}`? tool",
            rf"{_DETERMINER}?`?{re.escape(key)}`? (?:key|field|block)",
            rf"{_DETERMINER}?[\"“]?(?:{names})[\"”]? (?:condition|arm)(?: of (?:the|this) study)?",
            *(
                rf"(?:the )?`?{re.escape(name)}\b"
                r"(?:\([^()\n]{0,200}\))?`?(?: (?:tool|function|call))?"
                for name in coined
                if not name.isdigit()
            ),
        ]
        if any_id:
            own.append(
                r"(?:(?:the )?(?:guidance|guideline|context|rule|item|pack)"
                r"(?:[ _](?:id|item))?s?:? )?"
                rf"[`*]{{0,2}}(?:{any_id})(?:/\d{{3}}){{0,9}}(?!\w)(?:`|(?<=\d)\*\*(?=\W|$))?"
                r"(?: (?:guidance|guideline|rule)\b)?"
            )
        self._pattern = re.compile(
            rf"(?<![\w-])(?=[\w`\"“]|\*\*?\w)(?:{'|'.join([*own, *_GENERAL])})"
            r"(?:['’]s|(?<=s)['’](?= ))?(?!\w)",
            re.IGNORECASE,
        )
        starts = (re.split(r"[-_]", name.lower())[0] for name in (*ids, *coined, tool, key))
        self._hints = (*_HINTS, *set(starts))

    def marked(self, line: str) -> str:
        """The line with a mark in place of each cue or list of cues; unchanged if it has none."""
        lower = line.lower()
        if not any(hint in lower for hint in self._hints):
            return line
        trimmed = _TRIMS.sub("", line)
        marked, count = self._pattern.subn(_mark, trimmed)
        if not count:
            return trimmed
        return _SEVERAL.sub(MARK, _DRESSED.sub(MARK, marked))


def _mark(cue: re.Match[str]) -> str:
    text = cue[0]
    if text.endswith(("'s", "’s", "s'", "s’")):  # "the guidance's threshold" is "the threshold"
        return "The" if text.startswith("Th") or cue.start() == 0 else "the"
    # Emphasis that opens or closes inside the cue, but not both, belongs to the text around.
    if text.count("**") % 2 == 0:
        return MARK
    return f"{MARK}**" if text.endswith("**") else f"**{MARK}"
