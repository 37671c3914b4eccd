"""Scores from a ledger, as estimates and as paired differences. `analysis.inference` has the caveats.

A comparison is between the configurations that were chosen. It does not count that another search
might have chosen others.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from analysis.inference import Array, Estimate, VariancePart, estimate
from analysis.seed_variance import SeedPrior, borrowed_part, fit_prior, neighbour_differences
from analysis.selection import Results, Selection
from tldt.sweep.search.records import Trial

Split = Literal["validation", "test"]


class Side(NamedTuple):
    """One method's trials, one for each fold and seed, and the sweep that holds them."""

    results: Results
    trials: Sequence[Trial]


class SweepNoise:
    """The seed variance of a sweep's methods, each of which is a [folds, seeds] matrix of scores."""

    def __init__(self, methods: Sequence[Array]) -> None:
        self.methods = methods

    def part(self, scores: Array, *, sides: int) -> VariancePart | None:
        """For one method's scores, or with `sides=2` a difference. None if the sweep adds nothing to them."""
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
    scores, episodes = _load(Side(results, trials), split, folds, seeds)
    return estimate(scores.mean(axis=0), episodes, _noise_of(results, split, folds).part(scores, sides=1))


def reported_interval(results: Results, selection: Selection) -> tuple[float, float] | None:
    """The 95% interval around an arm's reported test score."""
    test = mean_score(results, selection.trials, "test")
    if selection.test_f1 is None or test is None or (bounds := test.interval()) is None:
        return None
    # The estimate uses the seeds that all folds have, which may be fewer for a while.
    return bounds[0] + selection.test_f1 - test.mean, bounds[1] + selection.test_f1 - test.mean


def difference(
    results: Results,
    first: Sequence[Trial],
    second: Sequence[Trial],
    split: Split,
    *,
    folds: Sequence[str] | None = None,
) -> Estimate | None:
    """`first` minus `second`, paired by fold, seed and episode. None unless both have all `folds`.

    Each side has one trial per fold and seed. Only seeds that both have on every fold are used.
    Episodes pair by position. That is still valid, only less sharp, if the sides drew different ones.
    """
    return paired(Side(results, first), Side(results, second), split, folds or results.plan.folds)


def paired(first: Side, second: Side, split: Split, folds: Sequence[str]) -> Estimate | None:
    """`difference`, for sides that may come from two sweeps."""
    if not (seeds := _shared_seeds(folds, first.trials, second.trials)):
        return None
    (ours, our_episodes), (theirs, their_episodes) = (
        _load(side, split, folds, seeds) for side in (first, second)
    )
    episodes: list[Array] = []
    for one, other in zip(our_episodes, their_episodes, strict=True):
        episodes += [one - other] if one.shape == other.shape else [one, -other]
    noise = _noise_of(first.results, split, folds)
    if first.results.folder != second.results.folder:
        # In an order that does not depend on which is first, and a method that both ran only once.
        both = (*noise.methods, *_noise_of(second.results, split, folds).methods)
        distinct = {each.tobytes(): each for each in both}
        noise = SweepNoise([distinct[key] for key in sorted(distinct)])
    gaps = ours - theirs
    return estimate(gaps.mean(axis=0), episodes, noise.part(gaps, sides=2))


def compare_arms(results: Results, first: str, second: str) -> Estimate | None:
    """The difference between two arms' reported test scores."""
    return difference(results, results.select(first).trials, results.select(second).trials, "test")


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


def _load(side: Side, split: Split, folds: Sequence[str], seeds: Sequence[int]) -> tuple[Array, list[Array]]:
    grid = _grid(side.trials, folds, seeds)
    episodes = [
        np.array([outcome.episode_f1.get(split, []) for outcome in side.results.outcomes(row)]) / len(folds)
        for row in grid
    ]
    return _scores(grid, split), episodes
