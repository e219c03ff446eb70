"""What the Census Bureau's symbols and sentinel values mean. None of them is a quantity."""

import re

CONTROLLED = "controlled: the estimate is fixed to an independent total"
NOT_COMPUTED = "not computed: too few cases, or a median smaller than its margin"
MARGIN_NOT_COMPUTED = "not computed: too few cases"
NOT_SHOWN = "not shown: too few cases"
OPEN_ENDED = "not computed: the median is in an open-ended interval"
NO_VALUE = "no value for this area"
TOP_CODED = "top-coded"
BOTTOM_CODED = "bottom-coded"

NULL = "null"
SYMBOLS = {
    "-": NOT_COMPUTED,
    "N": NOT_SHOWN,
    "(X)": "not applicable or not available",
    "**": MARGIN_NOT_COMPUTED,
    "***": OPEN_ENDED,
    "*****": CONTROLLED,
    NULL: NO_VALUE,
    "median+": f"{TOP_CODED}: in the highest, open-ended interval",
    "median-": f"{BOTTOM_CODED}: in the lowest, open-ended interval",
}
SENTINELS = {
    -666666666.0: "-",
    -999999999.0: "N",
    -888888888.0: "(X)",
    -222222222.0: "**",
    -333333333.0: "***",
    -555555555.0: "*****",
}
NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
BOUND = re.compile(r"[0-9][0-9,.]*[+-]")


def without_sentinel(value: str) -> str:
    """A sentinel as its symbol. They are compared as numbers, since some arrive with `.0`."""
    if value.startswith("-") and NUMBER.fullmatch(value):
        return SENTINELS.get(float(value), value)
    return value


def meaning(cell: str) -> str:
    """A number as it stands, and anything else in words."""
    if cell in SYMBOLS:
        return SYMBOLS[cell]
    if cell.endswith("+"):
        return f"{TOP_CODED}: {cell[:-1]} or more"
    if cell.endswith("-"):
        return f"{BOTTOM_CODED}: {cell[:-1]} or less"
    return cell
