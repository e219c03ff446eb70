"""Numbers that name something or are conventions of the trade, and so claim nothing.

Only the words around a number decide, so no condition gains by sources that spell out constants.
"""

import re

from cqs.fidelity.layout import Passage

_START, _END, _TO = r"(?<![\d.,$±])", r"(?![\d%]|[.,]\d)", r" *(?:[-–]|to) *"
_PATTERNS = (
    # Addresses, codes, references, list numbers and the API's markers for a missing value
    r"\b(?:fips|geo_?id|code|id|zip|zcta|puma|tract|block group|district|summary level|table|ch\."
    r"|chapter|section|page|pp?\.|step|option|passage|line|variable|title|top|bottom|rank(?:ed)?"
    r"|(?<!median )(?<!average )aged?|family of)s?[ :=(\"']*(?:is +)?"
    rf"(?:\d+(?:\.\d+)?{_END}(?! (?:pe|mi|±))(?:,? (?:and|or|to|through) |, | ?[-–+/] ?)?)+",
    rf"(?-i:\b(?:state|county|place))[ :=\"]+\d{{2,5}}{_END}|https?://[^\s)|]*|{_START}\b0\d[\d.]*",
    r"\b[a-z]\w*[-‑]\d+\b(?![.,]\d|%)|\b([2-9])\1\1,?\1{3},?\1{3}\b|[#§^]\{?\d+|\[\d+\]",
    r"^[ #>]*\d\d?[.)](?!\d)|^#+ *\d\.\d |\b\d+(?:-\d{3})+-\d{4}\b",
    rf"\b(?:state|county): *\d\d{_END}",
    # Years, dates and lengths of time
    rf"{_START}\b(?:1[89]\d|20[0-4])\d(?:[-–/]\d\d\b)*{_END}(?! (?:people|residents))",
    r"\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d\d?(?=,? 20)",
    rf"{_START}(?:\d+[-‑](?:year|month|week|digit)|(?:12|36|60) months|(?:10|15|20) years)",
    # Class limits
    rf"{_START}\d\d?(?:\+|(?: years| minutes)? (?:or|and) (?:more|older|over|up|under)\b)",
    rf"\b(?:under|over) (?:16|18|19|25|65){_END}|{_START}\d?[05689]{_TO}\d?[479]{_END}",
    rf"\$[\d,]+000{_TO}\$[\d,]*999\b|\$[\d,]+000 or more|\bper [\d,]+",
    rf"{_START}\d+%\+?(?: or more| (?:of )?(?:the |their |federal )*(?:income|poverty|fpl|ami))",
    # Confidence levels, critical values, factors and the thresholds for publication
    rf"{_START}(?:9[059]|10|5)(?: ?%|[ -]percent)[ -]*(?=confid|ci\b|level|signific|chance)",
    r"\b9[059](?:%| percent) *(?=moe|margin|interval|sure|certain|range|bound|crit|thresh|lower"
    r"|upper|or 9|and 9|of the time|probab)|(?:\bat|\bthe|(?:level|confidence)\W*\w*|\() *9[059]%",
    rf"\b(?:p|alpha|α) ?[<>=≤] ?0?\.\d+|{_START}(?:1\.645|1\.65|1\.960?|2\.576|2\.58){_END}",
    rf"(?:[×*/÷]|\bx|times|\bby) *(?:100%?|12){_END}|{_START}100%? *(?=[×*−]|- )",
    rf"{_START}(?:65|20)(?:,000|k){_END}",
)
_NOT_CLAIMS = re.compile("|".join(_PATTERNS), re.IGNORECASE)
_ROUND = rf"{_START}(?:12|[1-6]?[05])"
_CUT_OFF = re.compile(
    r"(?:[<>≤≥]=?|under|below|above|over|exceed\w*|than|within|threshold|cut-?off|up to)"
    rf"(?: the| a| of| is| usual| about)*[ ~(]*{_ROUND} ?(?:%|percent)|{_ROUND}%?(?:{_TO}| and )"
    rf"{_ROUND}%|{_ROUND}%[ -]+(?:\S+ ){{0,2}}(?:threshold|cut|line|mark|rule|bench|limit|guide)"
)
_RELIABILITY = re.compile(r"(?i)\bcvs?\b|coefficient|reliab|threshold|cut-?off|caution|precis")
_NAMES = r"\b(?:fips|geoid|codes?|zip|rank|confidence(?: level)?)\)?(?: \| )?$"


def without_non_claims(passage: Passage) -> str:
    """Its text with those numbers blanked, and every offset unchanged."""
    text, heading, row = passage.text, passage.heading.lower(), passage.row.lower()
    if re.search(rf"{_NAMES}|^(?:census )?tract$", heading) or re.search(_NAMES, row):
        return ""
    is_on_reliability = _RELIABILITY.search(f"{passage.title} {row} {heading} {text}")
    for pattern in (_CUT_OFF, _NOT_CLAIMS) if is_on_reliability else (_NOT_CLAIMS,):
        text = pattern.sub(lambda found: re.sub(r"[\d%$]", " ", found[0]), text)
    return text
