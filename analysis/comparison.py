"""Scores from a ledger, as estimates and as paired differences. `analysis.inference` has the caveats.

A comparison is between the configurations that were chosen. It does not count that another search
might have chosen others.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from analysis.inference import Array, Bootstrap, Estimate, VariancePart, estimate
from analysis.matching import match
from analysis.seed_variance import SeedPrior, borrowed_part, fit_prior, neighbour_differences
from analysis.selection import Results, Selection
from analysis.sides import Side
from analysis.verdicts import Evidence
from tldt.core import UserError
from tldt.sweep.search.records import Trial

Split = Literal["validation", "test"]


class SweepNoise:
    """The seed variance of a sweep's methods, each of which is a [folds, seeds] matrix of scores."""

    def __init__(self, methods: Sequence[Array]) -> None:
        self.methods = methods

    def part(self, scores: Array, *, sides: int) -> VariancePart | None:
        """Return the seeds' part of the variance of one method's scores, or with `sides=2` of a difference.

        It is None if the sweep adds nothing to them.
        """
        if scores.shape[1] == 1:
            return borrowed_part(scores, self.methods, sides=sides)
        prior = self._of_scores if sides == 1 else self._of_differences
        return prior.part(scores) if prior else None

    @cached_property
    def _of_scores(self) -> SeedPrior | None:
        return fit_prior(self.methods)

    @cached_property
    def _of_differences(self) -> SeedPrior | None:
        return fit_prior(neighbour_differences(self.methods))


_noise: WeakKeyDictionary[Results, dict[tuple[str, ...], SweepNoise]] = WeakKeyDictionary()


def mean_score(results: Results, trials: Sequence[Trial], split: Split) -> Estimate | None:
    """The mean over all folds, on the seeds that all of them have. None if a fold has no trial."""
    folds = results.plan.folds
    if not (seeds := _shared_seeds(folds, trials)):
        return None
    scores, episodes = _load(results, trials, split, folds, seeds)
    return estimate(scores.mean(axis=0), episodes, _noise_of(results, split, folds).part(scores, sides=1))


def reported_interval(results: Results, selection: Selection) -> tuple[float, float] | None:
    """The 95% interval around an arm's reported test score."""
    test = mean_score(results, selection.trials, "test")
    if selection.test_f1 is None or test is None or (bounds := test.interval()) is None:
        return None
    # Centre it on the reported score, which in an unfinished sweep counts seeds that some folds lack.
    low, high = (bound + selection.test_f1 - test.mean for bound in bounds)
    return max(low, 0.0), min(high, 100.0)


def difference(
    results: Results,
    first: Sequence[Trial],
    second: Sequence[Trial],
    split: Split,
    *,
    folds: Sequence[str] | None = None,
    second_results: Results | None = None,
) -> Estimate | None:
    """`first` minus `second`, paired by fold, seed and episode. None unless both have all `folds`.

    Each side has one trial per fold and seed. Only seeds that both have on every fold are used.
    Episodes pair by position. That is still valid, only less sharp, if the sides drew different ones.
    `second_results` is the sweep that holds `second`, if that is another one.
    """
    folds, second_results = folds or results.plan.folds, second_results or results
    if not (seeds := _shared_seeds(folds, first, second)):
        return None
    ours, our_episodes = _load(results, first, split, folds, seeds)
    theirs, their_episodes = _load(second_results, second, split, folds, seeds)
    episodes: list[Array] = []
    for one, other in zip(our_episodes, their_episodes, strict=True):
        episodes += [one - other] if one.shape == other.shape else [one, -other]
    noise = _noise_of(results, split, folds)
    if results.folder != second_results.folder:
        # Pool both sweeps' methods, each once. Sorting keeps the result the same if the sides swap.
        both = (*noise.methods, *_noise_of(second_results, split, folds).methods)
        distinct = {each.tobytes(): each for each in both}
        noise = SweepNoise([distinct[key] for key in sorted(distinct)])
    gaps = ours - theirs
    looks = {*results.plan.looks, *second_results.plan.looks} if split == "test" else ()
    return replace(estimate(gaps.mean(axis=0), episodes, noise.part(gaps, sides=2)), looks=max(1, len(looks)))


def weigh(first: Side, second: Side, *, margin: float = 0.0, fold: str | None = None) -> Evidence:
    """The evidence that `first` beats `second` by over `margin`, at the values that both have tried."""
    matched, results = match(first, second), first.results
    ours, theirs = ([t for t in matched.trials(side) if fold in (None, t.id.fold)] for side in (0, 1))
    folds = None if fold is None else [fold]
    return Evidence(
        label=f"{first.name} − {second.name}" + (f" on {fold}" if fold else ""),
        difference=difference(results, ours, theirs, "test", folds=folds, second_results=second.results),
        margin=margin,
        negligible=results.margin,
        final=first.selection.complete and second.selection.complete,
        budgets=matched.budgets,
        matched_at=matched.matched_at,
        obstacle=matched.obstacle,
        trials=[trial.id for trial in (*ours, *theirs)],
    )


def compare_arms(results: Results, first: str, second: str) -> Estimate | None:
    """Compare two arms' test scores at the values that both have tried, paired by fold, seed and episode.

    Args:
        results: The sweep that holds both.
        first: An arm's name.
        second: The name of the arm to subtract.

    Returns:
        The difference in F1 points, with its `interval()` and `p_value()`. None until both arms share
        a seed on every fold.

    Raises:
        UserError: There is no such arm, or the two have no value of some shared parameter in common.
    """
    found = weigh(*(Side(arm, results, (results.arm_named(arm),)) for arm in (first, second)))
    if found.obstacle:
        raise UserError(f"{first} and {second} are not comparable: {found.obstacle}")
    assert not isinstance(found.difference, Bootstrap)
    return found.difference


def _noise_of(results: Results, split: Split, folds: Sequence[str]) -> SweepNoise:
    known = _noise.setdefault(results, {})
    if (key := (split, *folds)) not in known:
        arms = results.plan.arms
        # With one tuning seed only the folds' choices have more, so each arm's choices stand as one method.
        groups = (
            [entry.trials for arm in arms for entry in results.leaderboard(arm)]
            if results.plan.tuning_seeds > 1
            else [results.select(arm).trials for arm in arms]
        )
        distinct = {frozenset(trial.id for trial in trials): trials for trials in groups}.values()
        known[key] = SweepNoise(
            [
                _scores(_grid(trials, folds, seeds), split)
                for trials in distinct
                if len(seeds := _shared_seeds(folds, trials)) > 1
            ]
        )
    return known[key]


def _shared_seeds(folds: Sequence[str], *sides: Sequence[Trial]) -> list[int]:
    found = [{each.id.seed for each in side if each.id.fold == fold} for side in sides for fold in folds]
    return sorted(set.intersection(*found))


def _grid(trials: Sequence[Trial], folds: Sequence[str], seeds: Sequence[int]) -> list[list[Trial]]:
    by_place = {(trial.id.fold, trial.id.seed): trial for trial in trials}
    return [[by_place[fold, seed] for seed in seeds] for fold in folds]


def _scores(grid: list[list[Trial]], split: Split) -> Array:
    return np.array([[trial.metrics[f"{split}_f1"] for trial in row] for row in grid])


def _load(
    results: Results, trials: Sequence[Trial], split: Split, folds: Sequence[str], seeds: Sequence[int]
) -> tuple[Array, list[Array]]:
    grid = _grid(trials, folds, seeds)
    episodes = [
        np.array([outcome.episode_f1.get(split, []) for outcome in results.outcomes(row)]) / len(folds)
        for row in grid
    ]
    return _scores(grid, split), episodes
