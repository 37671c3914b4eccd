from statistics import fmean, stdev

import pytest

from tests.sweep.harness import Toy
from tldt.sweep import Choice

GRID = {"search": "grid", "space": {"x": Choice(1, 2, 3, 4, 5)}, "configs": None}


def scores_of(results, x, fold, metric):
    return [
        trial.metrics[metric]
        for id, trial in sorted(results.trials.items())
        if results.config(id.config_key)["x"] == x and id.fold == fold
    ]


def test_each_fold_reports_its_own_choice_and_the_mean_recommends(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(seeds=3, **GRID)
    results = toy.results()
    selection = results.select()
    news, wiki = scores_of(results, 2, "news", "test_f1"), scores_of(results, 4, "wiki", "test_f1")
    assert selection.recommended.config["x"] == 3
    assert {fold: choice.config["x"] for fold, choice in selection.folds.items()} == {"news": 2, "wiki": 4}
    assert selection.test_f1 == pytest.approx(fmean(news + wiki))
    assert selection.test_std == pytest.approx(stdev(map(fmean, zip(news, wiki, strict=True))))
    assert selection.complete


def test_only_each_folds_winner_gets_the_remaining_seeds_and_they_change_no_rank(tmp_path):
    toy, short = Toy(tmp_path / "a"), Toy(tmp_path / "b")
    short.simulate(seeds=1, **GRID)
    toy.simulate(seeds=3, tuning_seeds=1, stop_after=11, **GRID)
    assert toy.results().counts().pending == 3
    assert toy.results().select().test_f1 == short.results().select().test_f1
    assert not toy.results().select().complete
    toy.simulate(seeds=3, tuning_seeds=1, **GRID)
    results = toy.results()
    extra = {(results.config(id.config_key)["x"], id.fold, id.seed) for id in results.trials if id.seed}
    assert extra == {(2, "news", 1), (2, "news", 2), (4, "wiki", 1), (4, "wiki", 2)}
    assert results.scoreboard.ranking("main") == short.results().scoreboard.ranking("main")
    assert results.select().folds["wiki"].test_f1 == fmean(scores_of(results, 4, "wiki", "test_f1"))


def test_a_configuration_with_a_failed_trial_is_not_averaged_over_the_rest(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(fails=lambda config, id: config["x"] in (2, 3) and id[1:] == ("wiki", 1), **GRID)
    results = toy.results()
    assert {entry.config["x"] for entry in results.leaderboard()} == {1, 4, 5}
    assert results.select().folds["news"].config["x"] == 1


def test_a_winner_that_fails_on_a_later_seed_gives_way_to_the_next(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(seeds=3, tuning_seeds=1, fails=lambda config, id: config["x"] == 2 and id.seed == 2, **GRID)
    choice = toy.results().select().folds["news"]
    assert choice.config["x"] in (1, 3)
    assert len(choice.trials) == 3


def test_a_per_fold_search_is_blind_to_the_other_fold(tmp_path):
    plain, broken = Toy(tmp_path / "a"), Toy(tmp_path / "b")
    settings = {"per_fold": True, "configs": 14, "seeds": 1}
    plain.simulate(**settings)
    broken.simulate(fails=lambda config, id: id.fold == "wiki" and config["rule"] == "learned", **settings)
    assert plain.proposals()["main", "news"] == broken.proposals()["main", "news"]
    assert plain.proposals()["main", "wiki"] != broken.proposals()["main", "wiki"]
    selection = plain.results().select()
    assert selection.folds["news"].config == broken.results().select().folds["news"].config
    ranked = [entry.key for entry in plain.results().leaderboard()]
    assert all(choice.key in ranked for choice in selection.folds.values())


def test_an_unfinished_sweep_ranks_only_whole_configurations(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(stop_after=1, **GRID)
    selection = toy.results().select()
    assert (selection.recommended, selection.test_f1, selection.complete) == (None, None, False)
    toy.simulate(stop_after=6, **GRID)
    assert len(toy.results().leaderboard()) == 1
    assert toy.results().counts().pending == 13
