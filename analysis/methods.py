"""Compares methods, each of which is an arm of a sweep, and tabulates them by domain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from analysis.comparison import difference
from analysis.inference import Estimate
from analysis.report.blocks import Column, Number, Table
from analysis.selection import Results, Selection
from tldt.core import UserError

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


def gap_between(first: Method, second: Method) -> Estimate:
    """Paired by fold, seed and episode. Raises `UserError` unless both were tested on the same episodes."""
    if reason := _why_unpaired(first, second):
        raise UserError(f"cannot compare {first.name} with {second.name}: {reason}")
    sides = first.selection.trials, second.selection.trials
    gap = difference(first.results, *sides, "test", second_results=second.results)
    assert gap is not None, "both have every fold"
    return gap


def by_domain(methods: Sequence[Method], *, notes: Sequence[str] = ()) -> Table:
    """A row for each method, and a column for each fold's test domain."""
    folds = methods[0].results.plan.folds
    columns = [
        with_best_in_bold([reported_f1(each.selection, fold) for each in methods]) for fold in (*folds, None)
    ]
    return Table(
        name="methods",
        title="Test F1 by method and domain",
        columns=list(map(Column, ["Method", *folds, "Mean", "Configurations"])),
        rows=[[each.name, *cells, each.budget] for each, *cells in zip(methods, *columns, strict=True)],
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


def reported_f1(selection: Selection, fold: str | None = None, *, mark: str = "") -> Number | None:
    """The test F1 on one fold, or else the mean over all. None if there is no such score yet."""
    scored = selection if fold is None else selection.folds.get(fold)
    if scored is None or scored.test_f1 is None:
        return None
    return Number(scored.test_f1, scored.test_std, mark=mark)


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
    """The entities of each test episode, by type, or None for each if the study keeps no counts."""
    kind = method.results.plan.kind
    if kind == "crosslingual":
        # Its "episodes" are support sets, and all of them tag the same test split.
        return []
    outcome = method.results.outcome(method.selection.folds[fold].trials[0].id, details=True)
    if kind == "fewshot" and (episodes := outcome.details.get("counts", {}).get("test")):
        return [{label: gold for label, (*_, gold) in each.items() if gold} for each in episodes]
    return [None] * len(outcome.episode_f1.get("test", ()))
