"""Compares methods, each of which is an arm of a sweep, and tabulates them by domain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from analysis.comparison import Side, paired
from analysis.inference import Estimate
from analysis.report.blocks import Column, Number, Table
from analysis.selection import Results, Selection
from tldt.core.errors import UserError

_EPISODE_SETTINGS = ("shots", "ways", "queries", "episodes")


@dataclass(frozen=True)
class Method:
    """An arm, with the configuration that each fold chose for it."""

    name: str
    results: Results
    selection: Selection

    @classmethod
    def of(cls, text: str) -> "Method":
        """From `DIR` or `DIR:ARM`. A folder alone stands for its best arm on validation."""
        cuts = [len(text), *(place for place, character in enumerate(text) if character == ":")]
        cut = next((each for each in cuts if Path(text[:each]).is_dir()), len(text))
        results = Results(text[:cut])
        arm = text[cut + 1 :] or results.best_arm()
        if arm is None or (selection := results.select(arm)).test_f1 is None:
            raise UserError(f"{text} has no score on every fold yet. See: tldt status {text[:cut]}")
        name = results.folder.name if len(results.plan.arms) == 1 else f"{results.folder.name}:{arm}"
        return cls(name, results, selection)

    @property
    def budget(self) -> int:
        """How many configurations it was chosen from."""
        return self.results.plan.arms[self.selection.arm].configs


def compare(first: str, second: str) -> Estimate:
    """The reported test F1 of `first` less that of `second`, each given as `DIR` or `DIR:ARM`."""
    return gap_between(Method.of(first), Method.of(second))


def gap_between(first: Method, second: Method) -> Estimate:
    """Paired by fold, seed and episode. Raises `UserError` unless both were tested on the same episodes."""
    if reason := _why_unpaired(first, second):
        raise UserError(f"cannot compare {first.name} with {second.name}: {reason}")
    sides = (Side(each.results, each.selection.trials) for each in (first, second))
    gap = paired(next(sides), next(sides), "test", first.results.plan.folds)
    assert gap is not None, "both have every fold"
    return gap


def by_domain(methods: Sequence[Method], *, notes: Sequence[str] = ()) -> Table:
    """A row for each method, and a column for each fold's test domain."""
    folds = methods[0].results.plan.folds
    columns = [[_on_fold(each.selection, fold) for each in methods] for fold in folds]
    columns.append([_mean(each.selection) for each in methods])
    columns = [with_best_in_bold(column) for column in columns]
    return Table(
        name="methods",
        title="Test F1 by method and domain",
        columns=list(map(Column, ["Method", *folds, "Mean", "Configurations"])),
        rows=[
            [each.name, *(column[row] for column in columns), each.budget] for row, each in enumerate(methods)
        ],
        notes=[
            "Mean ± standard deviation over seeds, of each fold's own choice among the method's "
            "configurations. Bold is the highest mean, not a test.",
            *notes,
        ],
    )


def with_best_in_bold(column: Sequence[Number | None]) -> list[Number | None]:
    """Nothing is bold in a column with one number."""
    values = [cell.value for cell in column if cell]
    return [cell and replace(cell, bold=len(values) > 1 and cell.value == max(values)) for cell in column]


def _on_fold(selection: Selection, fold: str) -> Number | None:
    return Number(choice.test_f1, choice.test_std) if (choice := selection.folds.get(fold)) else None


def _mean(selection: Selection) -> Number | None:
    return None if selection.test_f1 is None else Number(selection.test_f1, selection.test_std)


def _why_unpaired(first: Method, second: Method) -> str | None:
    plans = first.results.plan, second.results.plan
    if plans[0].kind != plans[1].kind:
        return f"one is a {plans[0].kind} study and the other a {plans[1].kind} one"
    if set(plans[0].folds) != set(plans[1].folds):
        return f"their folds differ: {' against '.join(', '.join(plan.folds) for plan in plans)}"
    for fold in plans[0].folds:
        hashes = [plan.description.get("test_data", {}).get(fold) for plan in plans]
        if None not in hashes and hashes[0] != hashes[1]:
            return f"fold {fold} tests on other sentences or labels"
        ours, theirs = (each.selection.folds[fold].config for each in (first, second))
        golds = [_gold_counts(each, fold) for each in (first, second)]
        if golds[0] != golds[1]:
            changed = [
                f"{name} is {ours.get(name, 'unset')} against {theirs.get(name, 'unset')}"
                for name in _EPISODE_SETTINGS
                if ours.get(name) != theirs.get(name)
            ]
            return f"the episodes of fold {fold} differ, since {' and '.join(changed) or 'the data does'}"
        if None in hashes and not golds[0] and plans[0].benchmark != plans[1].benchmark:
            return f"they ran on {plans[0].benchmark} and on {plans[1].benchmark}"
    return None


def _gold_counts(method: Method, fold: str) -> list[object]:
    """The entities of each test episode, by type. Every release has stored these."""
    outcome = method.results.outcome(method.selection.folds[fold].trials[0].id, details=True)
    if method.results.plan.kind == "fewshot" and (episodes := outcome.details.get("counts", {}).get("test")):
        return [{label: gold for label, (*_, gold) in each.items() if gold} for each in episodes]
    # A cross-lingual method's "episodes" are its support sets, and all of them tag the same test split.
    return (
        [] if method.results.plan.kind == "crosslingual" else [None] * len(outcome.episode_f1.get("test", ()))
    )
