"""What a benchmark consists of, known without reading any corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Fold(NamedTuple):
    """Which domain tests, which validates and which train."""

    name: str
    test: str
    validation: str
    train: tuple[str, ...]


@dataclass(frozen=True)
class DomainPlan:
    """Where a domain's files are, and how to read them."""

    sources: tuple[Path | str, ...] = ()
    """Files, or `datasets` ids."""
    pinned: tuple[str, ...] = ()
    """Names in the table of downloads."""
    min_mentions: int = 0
    """A type with fewer mentions in either half becomes O."""
    tag_names: tuple[str, ...] = ()
    """For sources whose tags are numbers without names."""
    advice: str = ""
    """What to do if a source cannot be had."""
    column: int | None = None
    """Which column has the tags, counted from 1."""


@dataclass(frozen=True)
class Plan:
    """A benchmark's domains and folds, before any is loaded."""

    name: str
    domains: dict[str, DomainPlan]
    folds: list[Fold]
    notes: list[str] = field(default_factory=list)


def cyclic_folds(domains: Sequence[str]) -> list[Fold]:
    """Each domain is the test once, the next one validates, and the others train."""
    folds = []
    for index, test in enumerate(domains):
        validation = domains[(index + 1) % len(domains)]
        folds.append(Fold(test, test, validation, tuple(d for d in domains if d not in (test, validation))))
    return folds
