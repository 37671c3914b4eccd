"""The top of the page: the few numbers and warnings that every reader needs."""

from typing import NamedTuple

from analysis.collapses import collapses
from analysis.report.blocks import MISSING, Number
from analysis.selection import Results


class Card(NamedTuple):
    """One headline figure."""

    label: str
    value: str
    detail: str


def cards(results: Results) -> list[Card]:
    """The sweep's headline figures."""
    plan, counts, arm = results.plan, results.counts(), results.best_arm()
    test = validation = MISSING
    if arm is not None:
        selection = results.select(arm)
        if selection.test_f1 is not None:
            test = str(Number(selection.test_f1, selection.test_std))
        if best := selection.recommended:
            validation = str(Number(best.validation_f1, best.validation_std))
    of_arm = f", in {arm}, the best arm on validation" if arm and len(plan.arms) > 1 else ""
    hours = sum(trial.duration for trial in results.trials.values()) / 3600
    pruned = f"{counts.pruned:,} configurations pruned; " if counts.pruned else ""
    return [
        Card("Reported test F1", test, f"each fold's own choice{of_arm}"),
        Card("Validation F1", validation, "of the recommended configuration"),
        Card(
            "Search",
            "per fold" if plan.per_fold else "shared",
            "each fold has a search of its own" if plan.per_fold else "one search serves all folds",
        ),
        Card(
            "Trials done",
            f"{counts.done:,}",
            f"{counts.failed:,} failed; {pruned}{hours:.2f} hours of trial time",
        ),
    ]


def warnings(results: Results) -> list[str]:
    """Reasons not to rely on the scores yet."""
    found = results.seen_warning()
    if arm := results.best_arm():
        found += collapses(results.select(arm))
    if pending := results.counts().pending:
        found.append(
            f"This sweep is unfinished: up to {pending:,} trials are still to run, "
            "so choices and scores may change."
        )
    if results.plan.seeds == 1:
        found.append("This sweep has one seed. Seed variance is unknown, so no difference can be confirmed.")
    return found
