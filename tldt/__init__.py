"""Sweeps, analysis and taggers for few-shot named entity recognition."""

from importlib import import_module
from typing import TYPE_CHECKING

from tldt.errors import UserError

if TYPE_CHECKING:
    from tldt.tagging.tagger import Entity, Tagger

__version__ = "0.1.0"
__all__ = ["Entity", "Tagger", "UserError"]


def __getattr__(name: str) -> object:
    # On demand, so that `tldt --help` does not wait for torch.
    if name in ("Entity", "Tagger"):
        return getattr(import_module("tldt.tagging.tagger"), name)
    raise AttributeError(f"module 'tldt' has no attribute {name!r}")
