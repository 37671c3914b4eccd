"""Which parameters mattered, and whose best value ends its range."""

import pytest

from analysis import edges, effects
from analysis.selection import Results
from tests.analysis.simulated import arm, write
from tldt.sweep.search.distributions import Choice, LogUniform, Uniform

SPACE = {"eta": (0.001, 0.01, 0.1), "J": (1, 3, 5, 7), "emission": ("a", "b", "c")}


def truth(config, fold, split):
    """J matters only where η is poor, so its effect on average is not its effect at the best."""
    return {0.001: 10 + 2 * config["J"], 0.01: 35, 0.1: 40}[config["eta"]]


def test_on_a_grid_each_effect_is_measured_through_the_best(tmp_path):
    results = Results(write(tmp_path, {"main": arm(**SPACE)}, truth, seed_sd=0.05, episode_sd=0.1))
    eta, *others = found = effects.effects(results, "main")
    best = results.leaderboard()[0].point
    assert [eta.best.f1 - each.f1 for each in eta.levels] == pytest.approx(
        [30 - 2 * best["J"], 5, 0], abs=0.5
    )
    assert {level.doubt for each in found for level in each.levels} == {None}
    assert [each.matters(1.0) for each in others] == [False, False]
    assert "what mattered was eta (by up to" in effects.summary(found, 1.0)


def test_a_configuration_that_did_not_run_is_estimated_and_marked(tmp_path):
    def runs(name, config, trial):
        return config["eta"] == 0.001 or (config["emission"] == "a") == (config["eta"] == 0.1)

    results = Results(write(tmp_path, {"main": arm(**SPACE)}, truth, runs=runs, seed_sd=0.05, episode_sd=0.1))
    _, middle, best = effects.effects(results, "main")[0].levels
    assert middle.doubt is not None and best.f1 - middle.f1 == pytest.approx(5, abs=1)


def test_too_few_configurations_say_so(tmp_path):
    def runs(name, config, trial):
        return (config["eta"], config["J"]) in ((0.1, 1), (0.01, 3))

    results = Results(write(tmp_path, {"main": arm(eta=(0.01, 0.1), J=(1, 3))}, truth, runs=runs))
    assert effects.summary(effects.effects(results, "main"), 1.0).endswith("to tell for eta or J.")


@pytest.mark.parametrize(
    ("distribution", "value", "end"),
    [
        (Choice(0.1, 0.001, 0.01), 0.1, "highest"),
        (Choice(0.1, 0.001, 0.01), 0.01, None),
        (Choice(2, 4, "all"), 2, "lowest"),
        (Choice(2, 4, "all"), "all", None),
        (Choice(False, True), True, None),
        (Choice(3), 3, None),
        (Uniform(0, 1), 0.97, "highest"),
        (Uniform(0.0001, 1), 0.01, "lowest"),
        (LogUniform(0.0001, 1), 0.01, None),
    ],
)
def test_edges(distribution, value, end):
    assert edges._end(distribution, value) == end
