"""Sharing seed variance across a sweep gains power, and keeps the error rates."""

import json
import math

import numpy as np
import pytest

from analysis.inference import Estimate, VariancePart
from analysis.leaderboard import Standing, rank
from analysis.seed_variance import fit_prior
from analysis.selection import Results
from analysis.verdicts import Evidence, Verdict, judge
from benchmarks.error_rates import CASES, noise, rates
from tests.analysis.simulated import arm, write
from tldt.cli.main import main


@pytest.mark.parametrize(("seeds", "tuning_seeds"), [(2, None), (3, None), (5, None), (5, 1)])
@pytest.mark.parametrize("case", CASES)
def test_error_rates(case, seeds, tuning_seeds):
    found = rates(CASES[case], seeds, 120, tuning_seeds=tuning_seeds)
    assert found.holds_best >= 94 and found.false_positives <= 6
    if seeds == 2 and case in ("equal variances", "unequal variances"):
        assert found.power > 2 * found.power_alone


@pytest.mark.parametrize(("correlation", "replicates", "inflation"), [(0, 4, 1), (1, 1, 4)])
def test_folds_are_replicates_only_as_far_as_they_are_independent(correlation, replicates, inflation):
    rng = np.random.default_rng(0)
    first, second = np.split(10 * noise(correlation=correlation)(rng, 20), 2)
    prior = fit_prior(list(first - second))
    assert (prior.replicates, prior.inflation) == pytest.approx((replicates, inflation), rel=0.2)


def test_one_tuning_seed_borrows_the_variance_of_the_winners(tmp_path, capsys):
    def runs(name, config, trial):
        return trial.seed == 0 or config["J"] == 1

    arms = {"main": arm(J=(1, 2, 3))}
    write(tmp_path, arms, lambda c, *_: {1: 40, 2: 38.5, 3: 15}[c["J"]], seeds=5, tuning_seeds=1, runs=runs)
    assert [each.standing for each in rank(Results(tmp_path))] == [
        Standing.BEST,
        Standing.TIED,
        Standing.WORSE,
    ]
    main(["best", str(tmp_path), "--json"])
    assert json.loads(capsys.readouterr().out)["seed_variance_known"]


def test_an_inconclusive_claim_says_how_many_seeds_it_needs():
    def claim(mean, episode_variance=0.0):
        parts = {"seed_part": VariancePart(1 / 3, 2), "episode_parts": (VariancePart(episode_variance, 99),)}
        return judge([Evidence(label="", difference=Estimate(mean=mean, seeds=3, **parts), budgets=(4, 1))])

    # A gap of one deviation: Student's t needs seven seeds, since 2.447 / √7 < 1 < 2.571 / √6.
    assert (claim(1).verdict, claim(1).seeds_needed()) == (Verdict.INCONCLUSIVE, 4)
    assert claim(1, episode_variance=1).seeds_needed() == math.inf
    assert claim(9).seeds_needed() is None
    assert claim(9).reason == "1 confirmed; unequal tuning in 1"
