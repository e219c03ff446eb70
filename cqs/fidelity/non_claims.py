"""Numbers that name something, or are conventions of the trade, and so claim nothing.

These rules read only the words around a number. What a model was shown plays no part, so a
constant that only one condition's sources spell out cannot count for that condition.
"""

import re

_ADDRESS = re.compile(r"(?:https?://|api\.census\.gov|data\.census\.gov/)[^\s)|]*")

_YEAR = re.compile(r"(?:19[4-9]|20[0-4])\d")
_CODE = re.compile(r"0\d+(?:\.\d+)?|([2-9])\1\1,?\1\1\1,?\1\1\1")  # 06037; -666666666 for "none"
_Z_VALUES = {"1.645", "1.65", "1.96", "1.960", "2.576", "2.58"}
_CONFIDENCE_LEVEL = re.compile(r"(?:90|95|99|10|5)(?: ?\\?%|[ -]percent)|0?\.(?:10?|05|01)")
_CONFIDENCE_AFTER = re.compile(
    r"[ -]*(?:confiden|ci\b|c\.i|level|moe|margin|interval|sure|certain|signific|chance|range"
    r"|probab|of the time|(?:or|and|to) 9[59])"
)
_CONFIDENCE_BEFORE = re.compile(
    r"(?:(?:confidence(?: level| interval)?|moes?|margins?(?: of error)?|ci|significant|different"
    r"|range|interval)[ (:,|]*(?:at|of|is)?(?: the)?|\b(?:p|alpha|α) ?[<>=≤]) ?$"
)
_AT_A_LEVEL = re.compile(r"(?:confiden|interval|between|margin|moe|signific|±).* at (?:the )?$")
# The populations from which the ACS publishes 1-year and supplemental estimates.
_PUBLICATION_THRESHOLDS = {"65,000", "65000", "65k", "20,000", "20000", "20k"}
_CUT_OFF = re.compile(r"(?:12|15|[1-5]0|25|35|5)(?: ?%| percent)?")
_RELIABILITY = re.compile(r"\bcvs?\b|coefficient|reliab|threshold|cut-?off|caution|benchmark")
_COMPARED = re.compile(
    r"(?:[<>≤≥]=?|under|below|above|over|exceed(?:s|ing)?|than|within|past|beyond|between"
    r"|threshold(?: of| is)?|cut-?off(?: of| is)?|up to|\b(?:12|15|30)%? ?(?:[-–]|to|and))"
    r"(?: the| a)?(?: usual| common| typical| conventional| about| roughly)? ?~?$"
)
_IS_A_RULE = re.compile(
    r"[ -](?:[a-z-]+ )?(?:threshold|cut-?off|line|mark|rule|benchmark|limit|standard|guideline)\b"
)
_IS_CUT_OFF = re.compile(rf" ?(?:[-–]|to) ?[34]0 ?%|{_IS_A_RULE.pattern}")

_NAMING_WORDS = (
    r"fips|geoids?|geo_id|ucgid|codes?|ids?|zips?|zctas?|pumas?|cbsa|tracts?|block group"
    r"|district|summary level|sumlevel|tables?|chapter|ch\.|section|§|pages?|pp?\.|figure"
    r"|appendix|step|option|passage|excerpt|lines?|rows?|cells?|variables?|title|version|no\."
    r"|question|top|bottom|rank(?:ed|s)?|grade|ages?|aged"
)
_NAMED = re.compile(
    rf"(?:(?<!median )(?<!average )(?<!mean )\b(?:{_NAMING_WORDS})[ :=(\"']*(?:is |are )?"
    r"(?:\d[\d.]*(?:, and |, | and | or | to | through | ?[-–+/] ?))*"
    r"|\b(?:state|county|place|for|in|year)(?:[=:]|\": ?|[=:]\")\"?|#|\^\{?)$"
)
_AREA_CODE = re.compile(r"\b(?:state|county|place):? $")
_NAMING_HEADING = re.compile(
    r"\b(?:fips|geoid|codes?|id|zip|zcta|rank|table|variable)\)?$|^(?:#|no\.)$|^fips"
)
_COLUMN_OF_NAMES = re.compile(r"(?:census )?tract|year|period|state|county|place|age(?: group)?")
_JOINED_TO_A_WORD = re.compile(r"[a-z][-‑]$|[a-z]\d+[-‑]$|\d:$")
_MONTH = re.compile(
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.? $"
)
_SHORT_YEAR = re.compile(r"\b(?:19|20)\d\d(?:[-–/]\d\d)?[-–/]$|['’]$")
_PERIOD = re.compile(r"[-‑ ](?:years?|yrs?|months?|weeks?|digits?|quarters?)\b|-? (?:or|and) \d-y")
_OPEN_CLASS = re.compile(
    r"\+(?! ?[\d$/])|(?: years| minutes)? (?:or|and) "
    r"(?:more|older|over|above|up|less|younger|under)\b(?! than)"
)
_AGE_LIMIT = re.compile(r"\b(?:under|over|than|adults|people|population|children|those) $")
_CLASS_START = re.compile(r" ?(?:[-–]|to) ?(?:\$[\d,]*999\b|\d?[479](?![\d%]|[,.]\d| percent))")
_CLASS_END = re.compile(r"(?<![\d,.])\d?[05689] ?(?:[-–]|to) ?$")
_SHARE_AS_A_CLASS = re.compile(
    r" of (?:the |their |its |household |gross )*(?:federal )?(?:income|poverty|fpl|ami)\b"
)
_COUNTED = re.compile(
    r" (?:people|persons|residents|households|families|homes|housing|units|children|veterans"
    r"|workers|adults|renters|owners)\b"
)
_HOUSEHOLD_SIZE = re.compile(r"(?:family|household) of $")


def without_addresses(text: str) -> str:
    """The text with its URLs blanked, and every offset unchanged."""
    return _ADDRESS.sub(lambda address: " " * len(address[0]), text)


def is_label(number: str, before: str, after: str, heading: str, row_heading: str) -> bool:
    """Whether a number claims nothing. All the text is in lower case, without emphasis."""
    if after[:1].isalnum() and after[0] not in "²³":  # 8th, 1600000US17
        return True
    if _is_convention(number, before, after, heading) or (
        _OPEN_CLASS.match(after) and "±" not in before[-2:]
    ):
        return _is_round(number) or number in _Z_VALUES or "." in number[:2]
    if number.startswith("$"):
        return _is_income_class(number, before, after)
    if number.endswith(("%", "percent")):
        return _is_round(number) and bool(_SHARE_AS_A_CLASS.match(after))
    if _CODE.fullmatch(number):
        return True
    if not number.replace(".", "").isdigit():
        return before.endswith("per ")
    return _is_name(number, before, after, heading, row_heading) or (
        len(number) <= 3 and number.isdigit() and _is_small_label(number, before, after, heading)
    )


def _is_round(number: str) -> bool:
    """Classes and cut-offs are whole and short, or end in zeros; estimates seldom do."""
    digits = re.sub(r"[^\d.]", "", number)
    return "." not in digits and len(digits.rstrip("0")) <= 3


def _is_convention(number: str, before: str, after: str, heading: str) -> bool:
    if number in _Z_VALUES or number in _PUBLICATION_THRESHOLDS:
        return True
    if number in ("100", "100%", "12"):
        is_factor = (
            before.rstrip().endswith(("×", " x", "times", "÷", "/")) or before[-2:] == "  "
        )  # "*"
        if is_factor or after.startswith(("×", " ×", " x ", " - ", " − ")):
            return True
    if _CONFIDENCE_LEVEL.fullmatch(number):
        if _CONFIDENCE_AFTER.match(after) and not before.rstrip().endswith("±"):
            return True
        if number[0] not in "15" and _CONFIDENCE_BEFORE.search(before):
            return True
        if number[0] == "9" and _AT_A_LEVEL.search(before):
            return True
    if _CUT_OFF.fullmatch(number):
        if number.endswith(("%", "percent")) and _IS_A_RULE.match(after):
            return True
        is_compared = _COMPARED.search(before) or _IS_CUT_OFF.match(after)
        return bool(is_compared and _RELIABILITY.search(f"{heading} {before} {after}"))
    return False


def _is_income_class(number: str, before: str, after: str) -> bool:
    if number.endswith("999"):
        return before.rstrip().endswith(("0 to", "0-", "0–", "0 -", "0 –"))
    is_lowest = before.rpartition("|")[2].strip(" -") in ("less than", "under", "<")
    return number.endswith("00") and (is_lowest or bool(_CLASS_START.match(after)))


def _is_name(number: str, before: str, after: str, heading: str, row_heading: str) -> bool:
    """Years and codes, which are written with no thousands separator."""
    if _YEAR.fullmatch(number) and not _COUNTED.match(after) and "±" not in before[-2:]:
        return True
    if _YEAR.fullmatch(number) and before.rstrip().endswith(("in", "the", "-", "–", "for", "of")):
        return True
    if _JOINED_TO_A_WORD.search(before[-8:]):
        return True
    if _COUNTED.match(after):
        return False
    is_measure = "." in number and "tract" not in f"{heading} {before}" and len(number) < 5
    is_numbered = before.rstrip().endswith(("table", "section", "figure", "§", "version"))
    if is_measure and not is_numbered:
        return before.lstrip().startswith("#") and not before.strip("# ")
    if _NAMING_HEADING.search(heading) or _NAMING_HEADING.search(row_heading.strip()):
        return True
    if _COLUMN_OF_NAMES.fullmatch(heading) and (not row_heading or heading.endswith("tract")):
        return True
    return bool(_NAMED.search(before)) or (len(number) in (2, 3, 5) and _is_area_code(before))


def _is_area_code(before: str) -> bool:
    """As in "state 17, county 131", and not in "Loving County 64"."""
    found = _AREA_CODE.search(before)
    if not found:
        return False
    lead = before[: found.start()].rstrip()
    return not lead[-1:].isalpha() or lead.endswith(("in", "for", "and", "fips", "is", "with"))


def _is_small_label(number: str, before: str, after: str, heading: str) -> bool:
    """List numbers, dates, periods, ages, and counts of the answer's own points."""
    if not before.strip(" #>-([") and after.startswith((". ", ") ", ".\t", ": ")):
        return True
    if before.endswith("[") and after.startswith("]"):
        return True
    if _MONTH.search(before) or _SHORT_YEAR.search(before) or _HOUSEHOLD_SIZE.search(before):
        return True
    if _PERIOD.match(after):
        return not re.search(r"(?:median|average) age", before)
    if before.rstrip().endswith("±") or _COUNTED.match(after):
        return False
    if len(number) <= 2 and "±" not in after[:3]:
        is_class = (number[-1] in "05689" and _CLASS_START.match(after)) or (
            number[-1] in "479" and _CLASS_END.search(before)
        )
        is_age = number in ("16", "18", "19", "21", "25", "62", "65") and _AGE_LIMIT.search(before)
        if is_class or is_age:
            return True
    is_cell = (
        bool(heading) and before.rstrip().endswith("|") and after.lstrip()[:1] in ("|", "±", "(")
    )
    return before.endswith("per ") or (len(number) == 1 and not is_cell and "±" not in after[:3])
