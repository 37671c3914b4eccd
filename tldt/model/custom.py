"""A user's own emissions and transitions. They travel to workers and into exports as source code."""

import linecache
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from tldt.errors import UserError
from tldt.files import digest
from tldt.model.class_source import calling_file, standalone_source
from tldt.model.emissions import EMISSIONS, Emission
from tldt.model.transitions import TRANSITIONS, Transition

Part = TypeVar("Part", bound=Emission | Transition)

SOURCES: dict[str, str] = {}
"""By name, the code of every part that a user has registered."""

_BUILT_IN = frozenset({*EMISSIONS, *TRANSITIONS})
_loaded: set[str] = set()


def register(name: str) -> Callable[[type[Part]], type[Part]]:
    """A class decorator that makes `name` a value of the parameter `emission` or `transition`."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise UserError(
            f'register takes a name of letters, digits and _, as in @register("mine"), not {name!r}'
        )
    if name in _BUILT_IN:
        raise UserError(f"{name!r} is built in: register yours under another name")
    file = calling_file()

    def add(part: type[Part]) -> type[Part]:
        if issubclass(part, Emission):
            EMISSIONS[name] = part
        elif issubclass(part, Transition):
            TRANSITIONS[name] = part
        else:
            raise UserError(f"{part.__name__} must be a subclass of Emission or of Transition")
        if file not in _loaded:
            SOURCES[name] = standalone_source(file, part.__name__)
        return part

    return add


def load(sources: Mapping[str, str]) -> None:
    """Run code that `SOURCES` held in another process. The caller must have the user's trust for it."""
    for name, source in sources.items():
        if SOURCES.get(name) != source:
            file = f"<{name} {digest(source)}>"
            _loaded.add(file)
            linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
            exec(compile(source, file, "exec"), {"__name__": f"tldt_custom_{name}"})
            SOURCES[name] = source
