"""Brings what earlier releases stored up to date. No other package knows that their formats existed.

A change to a format, to a default or to the set of parameters adds a migration to the end of the list.
What a migration says of the past is written out in it, so that no later change can alter it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from tldt.migrations import ledgers, models, parameters


class Migration(NamedTuple):
    """One step of one format."""

    format: str
    version: int
    """The one that it gives. It is applied to all earlier ones."""
    apply: Callable[..., None]


MIGRATIONS = [
    Migration("ledger", 2, ledgers.add_checksums),
    Migration("ledger", 3, ledgers.spell_out_defaults),
    Migration("config", 2, parameters.spell_out_defaults),
    Migration("model", 4, models.name_system_and_settings),
]


def upgrade(format: str, version: int, *content: Any) -> None:
    """Change `content`, which was stored at `version`, in place."""
    for migration in MIGRATIONS:
        if migration.format == format and migration.version > version:
            migration.apply(*content)
