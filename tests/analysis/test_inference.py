import numpy as np
import pytest
from scipy import stats

from analysis.inference import Bootstrap, Estimate, VariancePart, estimate, holm
from analysis.verdicts import Evidence, Verdict, judge

RUNS = 1500


@pytest.mark.parametrize("seeds", [2, 3, 5])
@pytest.mark.parametrize(
    ("across_folds", "within_fold", "episode", "residual"),
    [(3, 0, 1, 1), (0, 3, 1, 1), (0, 0, 6, 0.1), (0, 0, 0, 5), (0.5, 0.5, 5, 2)],
    ids=["seeds shared by folds", "seeds", "episodes", "interaction", "all alike"],
)
def test_intervals_cover_whichever_variance_dominates(seeds, across_folds, within_fold, episode, residual):
    rng = np.random.default_rng(seeds)
    scores = (  # run, fold, seed, episode
        rng.normal(0, across_folds, (RUNS, 1, seeds, 1))
        + rng.normal(0, within_fold, (RUNS, 2, seeds, 1))
        + rng.normal(0, episode, (RUNS, 2, 1, 25))
        + rng.normal(0, residual, (RUNS, 2, seeds, 25))
    )
    intervals = [estimate(run.mean(axis=(0, 2)), list(run / 2)).interval() for run in scores]
    missed = sum(not low <= 0 <= high for low, high in intervals)
    assert missed <= stats.binom.ppf(0.999, RUNS, 0.05)
    if 3 in (across_folds, within_fold) and seeds > 2:
        assert missed > 0.025 * RUNS, "wider than it need be"


def test_without_episodes_it_is_students_test():
    gaps = np.array([1.2, 0.4, 2.0, 1.1])
    expected = stats.ttest_1samp(gaps, 0.3)
    assert estimate(gaps).p_value(0.3) == pytest.approx(expected.pvalue)
    assert estimate(gaps).interval() == pytest.approx(tuple(expected.confidence_interval()))


def test_the_variance_parts_are_unbiased():
    rng = np.random.default_rng(0)
    runs = rng.normal(0, 1, (RUNS, 3, 1)) + rng.normal(0, 4, (RUNS, 1, 20)) + rng.normal(0, 5, (RUNS, 3, 20))
    found = [estimate(run.mean(axis=1), [run]) for run in runs]
    assert np.mean([each.seed_part.variance for each in found]) == pytest.approx(1 / 3 + 25 / 60, rel=0.1)
    assert np.mean([each.episode_parts[0].variance for each in found]) == pytest.approx(16 / 20, rel=0.05)


def test_the_p_value_is_where_the_interval_touches():
    found = Estimate(
        mean=2.0, seed_part=VariancePart(0.1, 2), episode_parts=(VariancePart(0.2, 99),), seeds=3
    )
    assert found.interval(found.p_value(0.5))[0] == pytest.approx(0.5)


def test_one_seed_gives_an_interval_over_episodes_and_no_p_value():
    scores = np.array([[9.0, 10.0, 11.0, 12.0]])
    found = estimate(scores.mean(axis=1), [scores])
    assert found.p_value() is None
    assert found.interval() == pytest.approx(tuple(stats.ttest_1samp(scores[0], 0).confidence_interval()))
    assert estimate(np.array([10.0])).interval() is None


def test_equal_scores_do_not_differ():
    assert estimate(np.full(3, 1e-15), [np.zeros((3, 5))]).p_value() == 1


def test_holm_steps_down_and_counts_missing_tests():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])
    assert holm([None, 0.02]) == [None, 0.04]


def _gain(mean: float | None, **more) -> Evidence:
    return Evidence(
        label="",
        difference=mean and Estimate(mean=mean, seed_part=VariancePart(1.0, 1000), seeds=1001),
        **more,
    )


@pytest.mark.parametrize(
    ("evidence", "verdict", "reason"),
    [
        ([_gain(5), _gain(4)], Verdict.HOLDS, "2 confirmed"),
        ([_gain(2.1), _gain(2.1)], Verdict.HOLDS, "2 confirmed"),
        ([_gain(2.1), _gain(1)], Verdict.INCONCLUSIVE, "2 unclear"),
        ([_gain(5), _gain(1)], Verdict.INCONCLUSIVE, "1 confirmed, 1 unclear"),
        ([_gain(5), _gain(None)], Verdict.INCONCLUSIVE, "1 confirmed, 1 not run"),
        ([_gain(-5), _gain(None)], Verdict.FAILS, "1 contradicted, 1 not run"),
        ([_gain(4, margin=9)], Verdict.FAILS, "1 contradicted"),
        ([_gain(-2.1)], Verdict.FAILS, "1 contradicted"),
        ([_gain(-2.1), _gain(1)], Verdict.INCONCLUSIVE, "2 unclear"),
        ([_gain(9, final=False)], Verdict.INCONCLUSIVE, "1 unfinished"),
        ([_gain(None)], Verdict.NOT_RUN, "1 not run"),
    ],
)
def test_verdicts(evidence, verdict, reason):
    assert (judge(evidence).verdict, judge(evidence).reason) == (verdict, reason)


@pytest.mark.parametrize(
    ("mean", "verdict"), [(2.1, Verdict.HOLDS), (1.8, Verdict.INCONCLUSIVE), (-2.1, Verdict.FAILS)]
)
def test_a_bootstrap_is_judged_as_its_interval_suggests_even_with_one_seed(mean, verdict):
    found = Bootstrap(mean=mean, resamples=mean + stats.norm.ppf(np.linspace(0, 1, 2002)[1:-1]), seeds=1)
    assert found.interval() == pytest.approx((mean - 1.96, mean + 1.96), abs=0.02)
    assert found.p_value() == pytest.approx(2 * stats.norm.sf(abs(mean)), abs=2e-3)
    assert judge([Evidence(label="", difference=found)]).verdict is verdict


def test_equal_resamples_do_not_differ():
    assert Bootstrap(mean=0.0, resamples=np.zeros(9), seeds=1).p_value() == 1
