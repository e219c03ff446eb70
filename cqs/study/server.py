"""The MCP server that a study's conditions use."""

import re
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from cqs.files.validation import Settings, Text
from cqs.study.defaults import DEFAULTS
from cqs.study.models import Url

NO_TOOL = "no_such_tool"  # for `none`, which the leak check would find in ordinary results
ToolName = Annotated[Text, AfterValidator(lambda name: NO_TOOL if name.lower() == "none" else name)]


class Server(Settings):
    """With neither `command` nor `url`, the built-in server."""

    command: list[Text] | None = Field(None, min_length=1)
    url: Url | None = None
    folder: Text | None = None  # where `command` runs: beside the study file that names it
    env: list[Text] = Field(default_factory=list)  # names of variables passed to `command`
    timeout_s: PositiveFloat = 120
    max_result_characters: PositiveInt | None = None  # see Manifest.result_limit
    data_tool: ToolName = DEFAULTS["data_tool"]
    guidance_tool: ToolName = DEFAULTS["guidance_tool"]
    guidance_key: Text = DEFAULTS["guidance_key"]
    preflight: dict[str, Any] | None = None  # arguments of a `data_tool` call that must work
    outage_pattern: Text | None = None  # finds the errors that are the service's, not the model's

    @property
    def is_users_own(self) -> bool:
        return bool(self.command or self.url)

    @field_validator("outage_pattern")
    @classmethod
    def _is_regular_expression(cls, pattern: str | None) -> str | None:
        try:
            matches_all = pattern is not None and re.search(pattern, "", re.IGNORECASE)
        except (re.error, OverflowError) as error:
            raise ValueError(
                f"is not a regular expression ({error}). Put it in single quotes, with a "
                "backslash before any symbol that is meant as it stands."
            ) from None
        if matches_all:
            raise ValueError(
                "matches empty text, so every error could count as an outage. "
                "Look for a stray `|` or `*`."
            )
        return pattern

    @model_validator(mode="after")
    def _one_way_to_reach_it(self) -> Self:
        if self.command and self.url:
            raise ValueError("give `command` or `url`, not both.")
        if any("=" in name for name in self.env):
            raise ValueError("`env` lists names only. Put the values in .env.")
        return self
