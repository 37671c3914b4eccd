"""Finds a study again by the name that a ledger or a `config.yaml` gives."""

from importlib import import_module

from tldt.core import unknown
from tldt.studies.base import STUDIES, TaggerStudy

_BUILT_IN = ("fewshot", "crosslingual", "own", "heldout")
"""The built-in studies. Each is a package of tldt, whose module `study` defines it."""


def study_class(name: str) -> type[TaggerStudy]:
    """A built-in study, or a user's own whose code has been loaded. Raises `UserError` for any other."""
    if name in _BUILT_IN:
        import_module(f"tldt.{name}.study")
    if name not in STUDIES:
        raise unknown("study", name, _BUILT_IN)
    return STUDIES[name]
