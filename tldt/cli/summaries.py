"""Prints a sweep's results."""

from collections.abc import Mapping

from analysis.collapses import collapses
from analysis.selection import Results, Selection
from tldt.cli.printing import print_table
from tldt.sweep.study import Value


def print_results(results: Results, arm: str | None = None, top: int = 10) -> None:
    """One arm in full, or a line for each if there are several and none is named."""
    for warning in results.seen_warning():
        print(warning)
    if arm is None and len(results.plan.arms) > 1:
        _print_arms(results)
        return
    selection = results.select(arm)
    _print_leaderboard(results, arm, top)
    if pruned := results.counts(arm).pruned:
        print(f"Pruned, and so not ranked: {pruned} configurations.")
    print_table(
        "Each fold's own choice, by its own validation domain",
        ["fold", "validation F1", "test F1", "seeds", "configuration"],
        (
            [fold, _score(each.validation_f1), _score(each.test_f1), len(each.trials), _line(each.point)]
            for fold, each in selection.folds.items()
        ),
    )
    if best := selection.recommended:
        print(f"\nRecommended configuration (validation F1 {best.validation_f1:.2f}): {_line(best.config)}")
    kind = "a search for each fold" if results.plan.per_fold else "one search shared by the folds"
    print(
        f"Reported test F1 (each fold's own choice; {kind}): {_score(selection.test_f1, selection.test_std)}"
    )
    for warning in collapses(selection):
        print(warning)
    if not selection.complete:
        print(f"The sweep is unfinished: up to {results.counts(arm).pending} trials are still to run.")


def _print_leaderboard(results: Results, arm: str | None, top: int) -> None:
    from analysis import leaderboard  # it imports SciPy, which printing a plan should not wait for

    if not (ranked := leaderboard.rank(results, arm)):
        return
    names = list(dict.fromkeys(name for each in ranked[:top] for name in each.entry.point))
    print_table(
        "Leaderboard (mean over folds, ± standard deviation over seeds)",
        ["#", "validation F1", "95% interval", "vs best", *names],
        (
            [
                place,
                _score(each.entry.validation_f1, each.entry.validation_std),
                " to ".join(map(_score, each.score.interval() or [None])),
                each.standing,
                *(each.entry.point.get(name, "") for name in names),
            ]
            for place, each in enumerate(ranked[:top], 1)
        ),
    )
    print(leaderboard.summary(ranked))


def _print_arms(results: Results) -> None:
    def row(selection: Selection) -> list[object]:
        best = selection.recommended
        if results.plan.arms[selection.arm].unavailable:
            return [selection.arm, "-", "-", "unavailable", ""]
        state = "done" if best else "failed"
        if not selection.complete:
            state = "unfinished" if results.counts(selection.arm).done else "not started"
        validation = _score(best.validation_f1 if best else None)
        test = _score(selection.test_f1, selection.test_std)
        return [selection.arm, validation, test, state, _line(best.point) if best else ""]

    print_table(
        "Arms (the reported test F1 takes each fold's own choice)",
        ["arm", "validation F1", "reported test F1", "state", "recommended"],
        (row(results.select(arm)) for arm in results.plan.arms),
    )
    print(f"Best on validation, and so the one that `tldt export` takes: {results.best_arm()}")
    for arm in results.plan.arms:
        for warning in collapses(results.select(arm)):
            print(f"{arm}: {warning}")


def _score(mean: float | None, spread: float | None = None) -> str:
    if mean is None:
        return "-"
    return f"{mean:.2f}" if spread is None else f"{mean:.2f} ± {spread:.2f}"


def _line(parameters: Mapping[str, Value]) -> str:
    return " ".join(f"{name}={value}" for name, value in parameters.items())
