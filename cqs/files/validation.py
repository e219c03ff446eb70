"""Checking a user's document against a model, with errors that name the line and the fix."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from cqs.errors import InputError
from cqs.files.text import fold_name, nearest
from cqs.files.yaml_input import Document

MAX_PROBLEMS_SHOWN = 10

M = TypeVar("M", bound=BaseModel)
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class Settings(BaseModel):
    """A mapping that a person typed: keys in any letter case, and no unknown ones."""

    # Deferred, so that a command builds only the validators that it uses.
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = {}
        for key, value in data.items():
            if (name := fold_name(key)) in cls.model_fields:
                if value is not None:  # an empty value means the default
                    known[name] = value
            elif cls.model_config["extra"] == "allow":
                known[key] = value
            else:
                hint = nearest(name, cls.model_fields)
                raise PydanticCustomError(
                    "unknown_key", "unknown key. {hint}", {"key": key, "hint": hint}
                )
        return known


def validate(model: type[M], document: Document) -> M:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        problems = error.errors()[:MAX_PROBLEMS_SHOWN]
        raise InputError("\n".join(_describe(p, document) for p in problems)) from None


def _describe(problem: ErrorDetails, document: Document) -> str:
    location = problem["loc"]
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "unknown_key":
        location = (*location, problem["ctx"]["key"])
    elif problem["type"] == "missing":
        message = "is missing. Add it."
    elif problem["type"] in ("model_type", "dict_type"):
        message = "should be lines of `key: value`."
    elif problem["type"] != "value_error" and isinstance(problem["input"], str):
        message += f", not {problem['input'][:60]!r}."
    name = ".".join(part for part in location if isinstance(part, str)) or "the content"
    return f"{document.place(location)}: {name}: {message}"


def first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"]), first["msg"]])
