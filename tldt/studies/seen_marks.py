"""Refuses or marks the scores on a test domain that pre-training has seen."""

from collections.abc import Sequence
from dataclasses import replace

from tldt.core import UserError
from tldt.sweep.study import SEEN, Outcome


def seen_warning(is_allowed: bool, seen: Sequence[str]) -> list[str]:
    """A note for the user, if pre-training has seen a test domain. Raises unless that is allowed."""
    if not seen:
        return []
    fact = f"pre-training has seen {', '.join(seen)}, so the scores there are too high"
    if not is_allowed:
        raise UserError(
            f"{fact}. Leave it out of `pretrain`, or set allow_seen=true to have the scores marked"
        )
    return [f"Warning: {fact}."]


def marked(outcome: Outcome, tested: str, seen: Sequence[str]) -> Outcome:
    """The mark goes wherever the trial's metrics do. Its other folds get a 0, so that means have it too."""
    return replace(outcome, metrics=outcome.metrics | {SEEN: float(tested in seen)}) if seen else outcome
