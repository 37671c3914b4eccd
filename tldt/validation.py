"""Turn pydantic's findings into messages that name the setting."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tldt.errors import UserError, unknown

Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], values: Mapping[str, Any], *, kind: str = "parameter") -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problems = error.errors()
    name = str(problems[0]["loc"][0])
    if problems[0]["type"] == "extra_forbidden":
        raise unknown(kind, name, model.model_fields)
    if problems[0]["type"] == "missing":
        raise UserError(f"{name} is missing")
    wanted = [p["msg"].removeprefix("Input should be ") for p in problems if p["loc"][0] == name]
    raise UserError(f"{name}={values.get(name)!r} is not allowed: it should be {' or '.join(wanted)}")
