"""What the words around a figure call it: an estimate, margin, SE, CV, bound or z statistic."""

import re

from cqs.fidelity.layout import Passage

ALL_KINDS = frozenset({"estimate", "margin", "se", "cv", "bound", "z"})

_WORDS = (
    r"(?P<cv>\bcvs?\b|coefficients? of variation|relative standard error|\brse\b)"
    r"|(?P<se>\bses?(?![a-z])|standard errors?|\bstd\.? ?err\w*)"
    r"|(?P<margin>\bmoes?(?![a-z])|\bmargins?(?: of error)?|±|\+/?[-−]|plus or minus|give or take"
    r"|\\pm\b|uncertain(?:ty| by)|(?:sampling|relative) error|variability|off by|(?<=is )within)"
    r"|(?P<z>\bz\b(?:[- ](?:score|statistic|value))?|test statistic)"
    r"|(?P<bound>interval|\bcis?\b|bounds?\b|\b(?:low|high|lower|upper)(?: end| limit|\W*$)"
    r"|as (?:low|high|few|many|little|much) as)"
)
_KIND = re.compile(_WORDS)
_NAMES_THE_NEXT = re.compile(rf"(?:{_WORDS})(?:[ :=≈~()]|\b(?:of|is|was|about|only|just)\b)*$")
_HAS_A_MARGIN = re.compile(r"(?: [a-z]+)?[ ,(]*(?:±|\+/-|(?<=\()(?:moe|margin)|with a margin)")
_IN_A_RANGE = re.compile(r"@ *(?:[-–—,]|to|and) *[-−+$]*\d|[\d%kmn] *(?:[-–—,]|to|and)[ +−~-]*@")
_IN_A_FORMULA = re.compile(
    r"@ *(?:[²^×÷*+−]|[-/] |/[\d(])|(?:[\d%²)] *[/*+−]|[×÷]|\d -|√|\{)[ (]*@"
)


def kinds_named(text: str) -> list[str]:
    return [str(found.lastgroup) for found in _KIND.finditer(text.lower())]


def kinds_of(before: str, after: str, passage: Passage) -> frozenset[str]:
    """One kind where the words leave no doubt, and otherwise every kind that they allow."""
    around, named = f"{before[-12:]}@{after[:12]}", _NAMES_THE_NEXT.search(before[-50:])
    if _IN_A_FORMULA.search(around):
        return ALL_KINDS
    firm = {str(named.lastgroup)} - {"bound"} if named else set()
    if firm := firm | ({"estimate"} if _HAS_A_MARGIN.match(after) else set()):
        return frozenset(firm)
    # "Income (MOE)" and "Income ± MOE" head estimates too, so what is added on does not decide.
    headings = f"{passage.heading}\n{passage.row}"
    headed = kinds_named(re.sub(r"\(.*?\)|(?<=\w) [±/].*", "", headings))
    if headed and "bound" not in headed and not before.strip(" ~≈+−-"):
        return frozenset(headed)
    unspent = re.sub(r"\([^()]*\d[^()]*\)|(?:±|\+/-) *\$?\d", "", before)  # by an earlier figure
    kinds = kinds_named(f"{passage.title} {headings}") + kinds_named(unspent)[-2:]
    kinds += kinds_named(re.split(r"[(,;]| and | with ", after[:24])[0])
    return frozenset(["estimate", *kinds] + ["bound"] * bool(_IN_A_RANGE.search(around)))
