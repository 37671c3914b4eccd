"""Scores from a ledger, as estimates and as paired differences. `analysis.inference` has the caveats.

A comparison is between the configurations that were chosen. It does not count that another search
might have chosen others.
"""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from analysis.inference import Array, Estimate, estimate
from analysis.selection import Results
from tldt.sweep.records import Trial

Split = Literal["validation", "test"]


def mean_score(results: Results, trials: Sequence[Trial], split: Split) -> Estimate | None:
    """The mean over all folds, on the seeds that all of them have. None if a fold has no trial."""
    folds = results.plan.folds
    if not (seeds := _shared_seeds(folds, trials)):
        return None
    by_seed, episodes = _load(results, trials, split, folds, seeds)
    return estimate(by_seed, episodes)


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
    folds = folds or results.plan.folds
    if not (seeds := _shared_seeds(folds, first, second)):
        return None
    (ours, our_episodes), (theirs, their_episodes) = (
        _load(results, side, split, folds, seeds) for side in (first, second)
    )
    episodes: list[Array] = []
    for one, other in zip(our_episodes, their_episodes, strict=True):
        episodes += [one - other] if one.shape == other.shape else [one, -other]
    return estimate(ours - theirs, episodes)


def compare_arms(results: Results, first: str, second: str) -> Estimate | None:
    """The difference between two arms' reported test scores."""
    return difference(results, results.select(first).trials, results.select(second).trials, "test")


def _shared_seeds(folds: Sequence[str], *sides: Sequence[Trial]) -> list[int]:
    found = [{each.id.seed for each in side if each.id.fold == fold} for side in sides for fold in folds]
    return sorted(set.intersection(*found))


def _load(
    results: Results, trials: Sequence[Trial], split: Split, folds: Sequence[str], seeds: Sequence[int]
) -> tuple[Array, list[Array]]:
    by_place = {(trial.id.fold, trial.id.seed): trial for trial in trials}
    rows = [[by_place[fold, seed] for seed in seeds] for fold in folds]
    scores = np.array([[trial.metrics[f"{split}_f1"] for trial in row] for row in rows])
    episodes = [
        np.array([outcome.episode_f1.get(split, []) for outcome in results.outcomes(row)]) / len(folds)
        for row in rows
    ]
    return scores.mean(axis=0), episodes
