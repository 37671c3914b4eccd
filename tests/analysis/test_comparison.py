"""Paired tests, the leaderboard and the search's statistics, read from simulated ledgers."""

import json
from dataclasses import replace

import pytest
from scipy import stats

from analysis import search
from analysis.comparison import compare_arms, reported_interval
from analysis.leaderboard import Standing, rank
from analysis.selection import Results
from tests.analysis.simulated import arm, write
from tldt.cli.main import main

PAIRS = 120


def _differences(folder, effect, *, pairs=PAIRS, seeds, **noise):
    arms = {f"{side}{n}": arm({"side": side, "n": n}) for n in range(pairs) for side in "ab"}
    write(
        folder,
        arms,
        lambda config, fold, split: 30 + effect * (config["side"] == "a"),
        seeds=seeds,
        tuning_seeds=seeds,
        **noise,
    )
    results = Results(folder)
    return [compare_arms(results, f"a{n}", f"b{n}") for n in range(pairs)]


@pytest.mark.parametrize(("seeds", "seed_sd", "episode_sd"), [(2, 3, 1), (3, 3, 1), (3, 0, 5)])
def test_the_false_positive_rate_is_kept(tmp_path, seeds, seed_sd, episode_sd):
    found = _differences(tmp_path, 0, seeds=seeds, seed_sd=seed_sd, episode_sd=episode_sd)
    assert sum(each.p_value() < 0.05 for each in found) <= stats.binom.ppf(0.995, PAIRS, 0.05)
    # These ledgers do fool a test that leaves out their larger source of variance.
    blind = [replace(each, seed_part=None) if seed_sd else replace(each, episode_parts=()) for each in found]
    assert sum(not low < 0 < high for low, high in (each.interval() for each in blind)) > 0.12 * PAIRS


def test_a_planted_effect_is_found_under_much_larger_shared_noise(tmp_path):
    found = _differences(tmp_path, 1.5, pairs=30, seeds=3)
    assert sum(each.p_value() < 0.05 and each.mean > 0 for each in found) >= 27
    assert sum(each.mean for each in found) / 30 == pytest.approx(1.5, abs=0.15)


def test_only_seeds_that_both_arms_have_on_every_fold_are_compared(tmp_path):
    arms = {"a": arm({"n": 1}), "b": arm({"n": 2}), "c": arm({"n": 3})}

    def runs(name, config, trial):
        return (name, trial.fold) != ("c", "two") and (name, trial.fold, trial.seed) != ("b", "two", 2)

    results = Results(write(tmp_path, arms, runs=runs, tuning_seeds=2))
    assert compare_arms(results, "a", "b").seeds == 2
    assert compare_arms(results, "a", "c") is None


def test_a_study_without_episodes_is_tested_over_seeds(tmp_path):
    results = Results(write(tmp_path, {"a": arm({"n": 1}), "b": arm({"n": 2})}, episodes=0, folds=["one"]))
    first, second = ([each.metrics["test_f1"] for each in results.select(name).trials] for name in "ab")
    assert compare_arms(results, "a", "b").p_value() == pytest.approx(stats.ttest_rel(first, second).pvalue)


def _three_levels(config, fold, split):
    """The test scores say the opposite."""
    return {1: 40, 2: 40, 3: 25}[config["J"]] * (1 if split == "validation" else -1)


def test_best_lists_what_cannot_be_told_from_the_best_on_validation(tmp_path, capsys):
    write(tmp_path, {"main": arm(J=(3, 1, 2))}, _three_levels)
    assert main(["best", str(tmp_path), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    board = answer["leaderboard"]
    assert [each["standing"] for each in board] == ["best", "tied", "worse"]
    assert board[2]["point"] == {"J": 3}
    assert answer["may_be_best"] == [each["key"] for each in board[:2]]
    assert board[0]["interval"][0] < answer["validation_f1"] < board[0]["interval"][1]
    assert {"config", "test_f1", "folds"} <= answer.keys() and answer["seed_variance_known"]
    main(["best", str(tmp_path)])
    assert "Cannot be told from the best: 1 of 2" in capsys.readouterr().out


@pytest.mark.parametrize(("score", "end", "bound"), [(1, 0, 0), (99, 1, 100)])
def test_a_reported_interval_stays_among_possible_scores(tmp_path, score, end, bound):
    results = Results(write(tmp_path, {"main": arm()}, lambda *_: score, seed_sd=3, seeds=2, tuning_seeds=2))
    assert reported_interval(results, results.select("main"))[end] == bound


def test_one_seed_rules_nothing_out(tmp_path, capsys):
    write(tmp_path, {"main": arm(J=(3, 1, 2))}, _three_levels, seeds=1, tuning_seeds=1)
    last = rank(Results(tmp_path))[-1]
    assert last.standing is Standing.UNKNOWN and last.may_be_best
    main(["best", str(tmp_path)])
    assert "seed variance is unknown" in capsys.readouterr().out


def test_equal_configurations_stay_in_the_set_though_the_leader_is_picked_from_many(tmp_path):
    arms = {str(n): arm({"n": n}, J=tuple(range(12))) for n in range(12)}
    results = Results(write(tmp_path, arms, seed_sd=2, seeds=5, tuning_seeds=5, folds=["one"]))
    ranked = [each for name in arms for each in rank(results, name)]
    assert sum(not each.may_be_best for each in ranked) <= 0.05 * len(ranked)


def test_a_configuration_that_stopped_early_never_competes(tmp_path):
    def runs(name, config, trial):
        return config["J"] != 2 or trial.fold == "one"

    write(tmp_path, {"main": arm(J=(1, 2, 3))}, lambda c, *_: {1: 30, 2: 90, 3: 40}[c["J"]], runs=runs)
    results = Results(tmp_path)
    assert [each.entry.point["J"] for each in rank(results)] == [3, 1]
    (history,) = search.histories(results).values()
    assert search.best_so_far(history, 3) == pytest.approx([30, 30, 40], abs=3)


def test_importance_finds_the_parameter_that_matters_in_each_arm(tmp_path):
    space = {"J": (1, 3), "emission": ("a", "b"), "eta": (0.001, 0.01, 0.1)}
    arms = {str(shots): arm({"shots": shots}, **space) for shots in (1, 5)}
    write(tmp_path, arms, lambda config, *_: 10 * config["shots"] + 60 * config["eta"])
    family, other = search.families(Results(tmp_path))
    assert [each.searches[0].arm for each in (family, other)] == ["1", "5"]
    shares = search.importance(family)
    assert shares["eta"] > 0.9 and sum(shares.values()) == pytest.approx(1)
    assert search.importance(replace(family, observations=family.observations[:7])) == {}
