"""Mending a sentence from which cues are taken, so that it reads as if it never had them."""

import re

from cqs.blinding.cues import MARK

_CAPITAL = "\ue001"  # the next word may have become the first of its sentence

_ADVERB = r"(?:(?:also|further|explicitly|specifically|clearly|strongly|both|all|first|now|just) )?"
_REPORTS = (
    r"(?:says?|said|saying|noting|(?:not|stat|indicat|emphasi[sz]|advis|observ|specifi)(?:es?|ed)|(?:explain|warn"
    r"|caution|confirm|suggest|show|mention|report|add|highlight|recommend|flag)(?:s|ed)?"
    r"|stress(?:es|ed)?|points? out|(?:makes?|is|are) (?:it )?(?:clear|explicit)|requires?"
    r"|(?:tells?|reminds?|told) (?:me|us|you))"
)
_ATTESTED = (
    r"(?:noted|stated|described|explained|outlined|recommended|advised|required|specified|flagged"
    r"|mentioned|suggested|indicated|defined|discussed|documented|given|cited|found|shown|listed"
    r"|confirmed|highlighted|set out|laid out|drawn|taken|returned|provided|set|supported)"
)
_ON_AUTHORITY = (
    r"(?:according to|as per|per|based (?:up)?on|in line with|consistent with|in accordance with"
    r"|in keeping with|given|drawing (?:on|from)|informed by|thanks to|courtesy of|following|using"
    r"|applying|citing|see(?: also)?|cf\.|(?:after|having|before|from|by) (?:consult|check|review"
    rf"|read|call|query)(?:ing|ed)(?: with)?|(?:as |(?:that|which) (?:is|are) )?{_ATTESTED} "
    r"(?:in|by|from|under))"
)
_PREPOSITION = r"(?:in|from|under|by|via|with|within|through|against|of|to|for|on|at)"
_ATTRIBUTION = rf"(?:{_ON_AUTHORITY} {MARK}|as {MARK} {_ADVERB}(?:{_REPORTS}|puts? it|describes?))"
_TOPIC = (
    r"(?: (?:on|about|for|regarding) [^\d,.:;()]{1,50}?(?: \((?:chapter|section) \d\d?\))?"
    r"(?=[,:]| (?:say|note|state|recommend|warn|advise)s?\b))?"
)
# "Does not cover" tells of the source, and may go. "Does not recommend" is advice, and must stay.
_IS_SILENT = (
    rf"(?:do|does|did)(?: not|n['’]t) (?:directly |{_ADVERB})"
    r"(?:cover|address|mention|discuss|include|contain|say|state|specify|speak|give|provide|list"
    r"|have|offer|return|explain|describe|define|answer|help|apply|add|go into|deal with)\b"
)
_CONSULTS = (
    r"(?:(?:consult|check|review|call|pull|load|look|fetch|follow|search)(?:ed|ing)?|read|got|get"
    r"|(?:us|retriev|receiv|referenc)(?:ed?|ing)|quer(?:y|ied)|appl(?:y|ied)|dr[ae]w|rel(?:y|ied)"
    r"|have|ran)(?: (?:up|at|on|with|through))?"
)
_NARRATOR = (
    r"(?:(?:i|we)(?:['’](?:ve|ll)| have| will| need to| should| am going to)?|let me|let['’]s)"
    rf" {_ADVERB}(?:(?:start|begin|began|started) by )?"
)
# Where a clause can begin: after list marks and emphasis, punctuation or a conjunction.
_CLAUSE = (
    rf"(?P<lead>^[*_\"“{_CAPITAL}]{{0,4}}|[:;,(—–]\*{{0,2}} ?|\b(?:but|and|because|since|so|though"
    r"|although|while|that) )"
)


def _rule(pattern: str, replacement: str) -> tuple[re.Pattern[str], str]:
    return re.compile(pattern, re.IGNORECASE), replacement


_START = rf"\g<lead>{_CAPITAL}"
_NARRATION = (
    # "I consulted the guidance, which says that X" and "I consulted it and pulled X".
    _rule(
        rf"{_NARRATOR}{_CONSULTS} {MARK}[^\d,.;]{{0,60}}(?:,? which|,? and it|; it) ", f"{MARK} "
    ),
    _rule(
        rf"\b(i|we)(['’](?:ve|ll)| have| will)? {_ADVERB}{_CONSULTS} {MARK}[^\d,.;]{{0,60}}?"
        r"(?:,? and(?: then)?|, then) (?:i |we )?(?=\w+ed |got |ran |found |pull |get |fetch )",
        r"\1\2 ",
    ),
    _rule(rf",? (?:and|after|before) (?:then )?{_CONSULTS} {MARK}(?=[.,;:]|$)", ""),
    _rule(rf"{MARK} (?:do|does)(?: not|n['’]t) (?:say|state|specify) (?=whether)", "I cannot say "),
    _rule(rf"^(?:none of|nothing in) {MARK} [^\d,]{{1,99}}, (?:but|so) ", _CAPITAL),
    _rule(rf"^neither {MARK} nor (the data) (support|allow|show)s? ", r"The data does not \2 "),
    _rule(rf"\b(i['’]ll|i will) (?:start|begin) by {_CONSULTS} {MARK},? (?:and )?then ", r"\1 "),
    _rule(
        rf"(?:(?:although|while) )?{MARK} {_IS_SILENT}[^\d,]{{0,99}}, (?:but |so )?",
        _CAPITAL,
    ),
    _rule(
        rf"{_NARRATOR}{_CONSULTS} {MARK}(?:[^\d,.;:—]{{0,60}}(?:[:;] | ?— ?|, (?:and|but|so) )"
        r"| (?:to|and) (?:conclude|confirm|determine|find|found|judge|learn|see|saw)\w{0,2} that )",
        _CAPITAL,
    ),
)
_ATTRIBUTIONS = (
    # "The excerpts from the ACS handbook say" is "The ACS handbook says".
    _rule(
        rf"({MARK} (?:from|of) [^,.;]{{1,60}}? "
        r"(?:say|note|state|show|explain|indicate|warn|recommend|describe|give|define))\b",
        r"\1s",
    ),
    _rule(rf"{MARK} (?:from|of) (?=(?:the )?(?:(?-i:[A-Z])|handbook))", _CAPITAL),
    _rule(rf"{MARK}, which (?:comes?|is|are) from ([^,]{{1,60}}),", rf"{_CAPITAL}\1"),
    _rule(rf"(?<=:) {MARK}[;,]", ""),
    _rule(rf"(?<=[\w*]) [—–-] {MARK}$", ""),
    # "**Per the guidance:** X", "ACS-MOE-001: X" and "According to the excerpts, X".
    _rule(
        rf"(?<![\w*] )(?<![\w*])"
        rf"(?:(\*\*|\*|__)(?:{_ATTRIBUTION}|(?:from )?{MARK}(?: [a-z]{{1,12}})?)"
        r"(?:[:,]\1|\1 ?[:,—–-])"
        rf"|^(?:from )?{MARK} ?[:—–-]) ",
        _CAPITAL,
    ),
    _rule(rf"(?<=\w), {_ATTRIBUTION}, (?=(?:and|but|so|which)\b)", ", "),
    _rule(
        rf"^(?P<lead>(?:however|also|but|so|therefore|note|importantly|first|finally),) "
        rf"{_ATTRIBUTION},",
        r"\g<lead>",
    ),
    _rule(rf"(?<=[\w*%)])(?:, {_ATTRIBUTION},| ?[—–] ?{_ATTRIBUTION} ?[—–]) ?", " "),
    _rule(rf"{_CLAUSE}(?:{_ATTRIBUTION}|{_PREPOSITION} {MARK}){_TOPIC}[,:] ", _START),
    _rule(rf"(?P<lead>^)(?:per|according to|under|based on) {MARK} (?!and )", _START),
    # "Based on the guidance and the data" keeps the data.
    _rule(rf"\b({_ON_AUTHORITY}|{_PREPOSITION}) {MARK},? and (?=the |my |[A-Z])", r"\1 "),
    _rule(rf"(?<=\w),? (?:and|plus|as well as) {MARK}(?=[.,;:)]|$)", ""),
    # "The guidance says that X" is X.
    _rule(
        rf"{_CLAUSE}{MARK}{_TOPIC} {_ADVERB}{_REPORTS}(?: that(?: you should(?! not| never))?"
        r"|:|,| (?:you )?to| (?=\"|“))(?: |(?=[\"“]))",
        _START,
    ),
    _rule(
        rf"{_CLAUSE}{MARK}{_TOPIC} {_ADVERB}(?:says?|notes?|states?|indicates?|confirms?|shows?) "
        r"(?=not to |[^,.;:]{1,80}? "
        r"(?:is|are|was|were|should|must|can|cannot|may|has|have|do|does|needs?)(?:n['’]t)?\b)",
        _START,
    ),
    _rule(rf"{_CLAUSE}{MARK} appl(?:y|ies)(?: here)?: ", _START),
    _rule(rf"{_CAPITAL}not to ", f"{_CAPITAL}do not "),
    _rule(rf"{_CLAUSE}{MARK} (?:is|are|explains?|confirms?) [^\d,.;:]{{1,40}}: ", _START),
    _rule(rf"{_CLAUSE}{MARK} (?:here )?is (?:to|that) ", _START),
    _rule(rf"{_CLAUSE}{MARK} ((?:for|on) [^,.;]{{1,50}}?) is (?:to|that) ", rf"{_START}\2, "),
    # Attributions that trail their statement.
    _rule(
        rf"(?:,| ?[—–]| -)? ?(?<![\w-])(?:(?:which|and this) is )?{_ATTRIBUTION}"
        rf"(?= ?[.,;:!?)*|]|$)",
        "",
    ),
    _rule(rf" {_ATTRIBUTION}(?= )", ""),
    _rule(
        rf" (?:that |which )?{MARK} {_ADVERB}(?:{_REPORTS}|gives?|sets?|uses?)(?=[.,;:)]| is )", ""
    ),
    _rule(
        rf" (?:in|from|under|via|within|of) {MARK}(?= ?[.,;:!?)*|]|$| (?:is|are|and|says?)\b)", ""
    ),
)

_BRACKETS = re.compile(rf" ?([*_]?)[(\[]([^()\[\]{MARK}]{{0,200}}{MARK}[^()\[\]]{{0,200}})[)\]]\1")
_FILLER = re.compile(
    rf"\b(?:{_ON_AUTHORITY}|{_PREPOSITION}|and|the|also|e\.g\.|sources?|refs?|references?|guidance"
    rf"|ids?|rules?|context|what|applied|used|consulted|as|{_REPORTS})(?!\w)"
    r"|\b(?:ch(?:apter|\.)?|section|pp?\.|page) ?\d[\d.–-]{0,9}|[\W_]",
    re.IGNORECASE,
)
_TALK_OF_CONSULTING = re.compile(
    rf"(?:{_NARRATOR}|^\W{{0,4}}){_CONSULTS} {MARK}(?![,:*]{{1,3}} )"
    rf"|(?:\bno|\bnor|not|n['’]t|without|none of|nothing in)(?: have| find| see)?"
    rf"(?: access to| any| anything in)? {MARK}"
    rf"|{MARK} {_ADVERB}(?:{_IS_SILENT}|(?:was|were|is|are)(?: not|n['’]t)? "
    r"(?:consulted|used|applied|called|checked|silent|helpful|relevant|(?:un)?available|provided)"
    r"|(?:returned|had|has|have|contains?|says?|offers?) (?:no|nothing)\b)"
    rf"|\b(?:am|i['’]m|running|operating|answering) (?:in|under|as) {MARK}",
    re.IGNORECASE,
)
# "This follows the guidance." and "Methodology guidance applied" say nothing without their cue.
_REMARK = re.compile(
    rf"\W{{0,4}}(?:(?:\S{{1,30}} ){{1,6}}{MARK}|(?:[a-z]{{1,9}} )?{MARK}(?: \S{{1,30}}){{1,3}})"
    r"\W{0,4}",
    re.IGNORECASE,
)
_AS_SUBJECT = re.compile(
    rf"(?P<lead>^[\W_]{{0,6}}?|[:;,—–]\*{{0,2}} ?|\b(?:but|and|because|since|though|while) )?"
    rf"{MARK}{_TOPIC}"
    rf" (?P<adverb>{_ADVERB}(?:never |always |only )?)(?P<verb>[a-z]+?)(?P<negation>n['’]t)?\b"
)
_MODALS = {"would", "will", "can", "cannot", "could", "should", "may", "might", "must", "did"}
_OPINES = {
    "advise", "call", "caution", "classify", "consider", "count", "define", "describe",
    "discourage", "emphasize", "flag", "give", "highlight", "list", "mention", "note", "prefer",
    "put", "rate", "recommend", "regard", "require", "say", "set", "stress", "suggest", "treat",
    "urge", "use", "warn", "confirm", "explain", "indicate", "point", "show", "specify", "state",
    "allow", "permit", "prohibit", "forbid", "support", "favor", "favour", "label", "deem", "do",
    "insist", "expect", "accept", "reject", "identify", "distinguish", "limit", "restrict", "ask",
}  # fmt: skip
# Where a sentence cannot do without its cue, words that any condition's answer might use.
_LAST_RESORTS = (
    _rule(rf"(?:(?<=contrary to )|(?<=despite )|(?<=against )){MARK}", "good practice"),
    _rule(rf"{_CLAUSE}{MARK}(?= {_ADVERB}(?-i:[a-z]+[^s\W]s) )", rf"{_START}good practice"),
    _rule(rf"{_CLAUSE}{MARK}(?= (?:is|was) )", rf"{_START}that"),
    _rule(
        rf"{_CLAUSE}{MARK}(?= {_ADVERB}(?:are|were|have|cover|address|discuss|contain|include) )",
        rf"{_START}the sources",
    ),
)
_LEFT_OVER = re.compile(
    rf"(?:[,;] ?| )?(?:\b(?:{_ON_AUTHORITY}|{_PREPOSITION}) )?{MARK}", re.IGNORECASE
)
_FIRST_WORD = re.compile(rf"^([\W_]{{0,6}}?){_CAPITAL}+([*_\"“]{{0,3}})([a-z](?![a-z]*[_\d]))")
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bU\.S)(?<!\b[Cc][fh])"
    r"(?<!\bvs)(?<!\bp)(?<!\bpp)(?<!\bSt)([.!?][*\"”)]{0,3}) +(?=\S)"
)


def mend(text: str) -> str:
    """A line's prose or a table's cell, without its marks. Empty if it said nothing else."""
    parts = _SENTENCE_END.split(_BRACKETS.sub(_mend_brackets, text))
    sentences = [body + end for body, end in zip(parts[::2], [*parts[1::2], ""], strict=True)]
    mended = " ".join(filter(None, (_mend_sentence(s) if MARK in s else s for s in sentences)))
    if mended.count("**") % 2 and text.count("**") % 2 == 0:
        mended = mended.replace("**", "")
    return mended.strip() if any(map(str.isalnum, mended)) else ""


def _says_nothing(text: str) -> bool:
    return not _FILLER.sub("", text)


def _mend_brackets(found: re.Match[str]) -> str:
    pieces = re.split(r"([;,] )", found[2])
    kept = ""
    for separator, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        is_cue = MARK in piece or (MARK in found[2] and piece.lower().startswith("latitude"))
        if not (is_cue and _says_nothing(piece)):
            kept += separator + piece if kept else piece
    if MARK in kept:
        kept = _mend_sentence(kept, starts_sentence=False)
    return "" if _says_nothing(kept) else found[0].replace(found[2], kept)


def _mend_sentence(sentence: str, starts_sentence: bool = True) -> str:
    if _says_nothing(sentence):
        return ""
    has_figure = any(map(str.isdigit, sentence))
    sentence = _apply(_NARRATION, sentence)
    if not has_figure and _TALK_OF_CONSULTING.search(sentence):
        return ""
    sentence = _AS_SUBJECT.sub(_in_own_voice, _apply(_ATTRIBUTIONS, sentence))
    if MARK in sentence:
        if not has_figure and _REMARK.fullmatch(sentence):
            return ""
        sentence = _apply(_LAST_RESORTS, sentence)
        sentence = _LEFT_OVER.sub(_CAPITAL, sentence)
        sentence = re.sub(rf"^(\W{{0,4}}{_CAPITAL})[,:;]? ", r"\1", sentence)
    if starts_sentence:
        sentence = _FIRST_WORD.sub(lambda m: m[1] + m[2] + m[3].upper(), sentence)
    return sentence.replace(_CAPITAL, "").replace("****", "")


def _apply(rules: tuple[tuple[re.Pattern[str], str], ...], sentence: str) -> str:
    for pattern, replacement in rules:
        if MARK in sentence or _CAPITAL in sentence:
            sentence = pattern.sub(replacement, sentence)
    return sentence


def _in_own_voice(found: re.Match[str]) -> str:
    """Advice needs someone to give it: "the guidance warns against" is "I warn against"."""
    lead, adverb, verb, negation = found.groups("")
    stems = (verb, verb[:-1], verb[:-2], f"{verb[:-3]}y")
    stem = next((stem for stem in stems if stem in _OPINES), None)
    if verb in _MODALS and found["lead"] is not None:
        stem = verb
    return f"{lead}I {adverb}{stem}{negation}" if stem else found[0]
