"""The defaults that belong to one field, which are data: see builtin/defaults.yaml."""

from pathlib import Path
from typing import Any

import yaml

BUILTIN = Path(__file__).parent / "builtin"
DEFAULTS: dict[str, Any] = yaml.load((BUILTIN / "defaults.yaml").read_bytes(), yaml.CSafeLoader)
