"""Stands in for a later release, in which every default is another."""

from contextlib import contextmanager
from typing import Literal, get_args, get_origin

import tldt.crosslingual.study  # noqa: F401
from tldt.core.settings import Settings, declared


def another(parameter):
    default, kinds = parameter.default, [parameter.type, *get_args(parameter.type)]
    if isinstance(default, bool):
        return not default
    if isinstance(default, int | float):
        return default + 1 if isinstance(default, int) else default / 2 or 0.25
    names = parameter.parts or [
        name for kind in kinds if get_origin(kind) is Literal for name in get_args(kind)
    ]
    return next(
        (name for name in names if name != default),
        3 if int in kinds else 0.25 if float in kinds else "other",
    )


def every_class(base=Settings):
    return {base}.union(*map(every_class, base.__subclasses__()))


@contextmanager
def other_defaults():
    built_in = (each for each in every_class() if each.__module__.startswith("tldt."))
    before = [(each, each.default) for settings in built_in for each in declared(settings).values()]
    try:
        for parameter, _ in before:
            object.__setattr__(parameter, "default", another(parameter))
        yield
    finally:
        for parameter, default in before:
            object.__setattr__(parameter, "default", default)
