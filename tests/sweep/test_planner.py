from statistics import fmean

import pytest

from tests.sweep.harness import Toy
from tldt.sweep import Arm, Choice, LogUniform, Uniform
from tldt.sweep.search.plan import Search

MAIN = Search("main")


@pytest.mark.parametrize("kind", [{}, {"per_fold": True}, {"search": "random"}])
def test_proposals_ignore_order_concurrency_restarts_and_test_labels(tmp_path, kind):
    settings = {"configs": 16, "seeds": 2, "tuning_seeds": 1, **kind}
    plain, busy, resumed = (Toy(tmp_path / name) for name in "abc")
    corrupted = Toy(tmp_path / "d", test_shift=1)
    plain.simulate(**settings)
    busy.simulate(workers=30, order=1, **settings)
    corrupted.simulate(**settings)
    while resumed.simulate(workers=5, order=2, stop_after=7, **settings):
        pass
    assert plain.proposals() == busy.proposals() == resumed.proposals() == corrupted.proposals()
    assert plain.scores() == busy.scores() == resumed.scores()
    ours, theirs = plain.results().select(), corrupted.results().select()
    assert ours.test_f1 != theirs.test_f1
    assert ours.recommended.config == theirs.recommended.config
    assert [each.config for each in ours.folds.values()] == [each.config for each in theirs.folds.values()]


def test_tpe_learns_from_the_scores(tmp_path):
    def late_mean(search, seed):
        toy = Toy(tmp_path / f"{search}{seed}")
        toy.simulate(search=search, sampler_seed=seed, configs=36, seeds=1)
        scoreboard = toy.results().scoreboard
        return fmean(scoreboard.score(key, scoreboard.plan.folds) for key in scoreboard.keys(MAIN)[20:])

    assert fmean(late_mean("tpe", seed) - late_mean("random", seed) for seed in range(3)) > 1.5


def test_extending_equals_asking_for_more_at_once(tmp_path):
    direct, extended = Toy(tmp_path / "a"), Toy(tmp_path / "b")
    direct.simulate(configs=16)
    assert len(extended.simulate(configs=11)) == 44
    assert len(extended.simulate(configs=16)) == 20
    assert extended.proposals() == direct.proposals()
    more = extended.simulate(configs=16, seeds=3)
    assert len(more) == 32
    assert {trial.seed for trial in more} == {2}
    assert extended.simulate(configs=16, seeds=3) == []


def test_inactive_parameters_are_not_drawn_and_a_finite_space_ends(tmp_path):
    toy = Toy(tmp_path)
    space = {"steps": Choice(1, 2, 3), "x": Choice(1, 2, 3), "rule": Choice("plain", "learned")}
    ran = toy.simulate(space=space, configs=100, seeds=1)
    assert len(ran) == len(set(ran)) == (3 + 9) * 2
    for proposal in toy.results().proposals[MAIN]:
        assert ("steps" in proposal.point) == (proposal.point["rule"] == "learned")
    assert toy.results().counts().pending == 0


def test_a_narrow_range_is_not_used_up_by_rounding(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(fixed={"rule": "learned"}, space={"rate": Uniform(1.0, 1.02)}, configs=12, seeds=1)
    rates = {config["rate"] for config in toy.proposals()[MAIN]}
    assert len(rates) == 12
    assert all(1.0 <= rate <= 1.02 for rate in rates)


@pytest.mark.parametrize("search", ["tpe", "grid"])
def test_starting_points_come_first_with_defaults_filled_in(tmp_path, search):
    toy = Toy(tmp_path)
    space = {"rule": Choice("plain", "learned"), "x": Choice(1, 2, 5), "rate": Choice(0.1, 0.01)}
    toy.simulate(search=search, space=space, start=[{"rule": "learned", "x": 5}, {}])
    first, second = (each.point for each in toy.results().proposals[MAIN][:2])
    assert (first, second) == ({"rule": "learned", "rate": 0.01, "x": 5}, {"rule": "plain", "x": 1})


def test_arms_share_draws_and_trials_and_an_unavailable_one_is_left_out(tmp_path):
    toy = Toy(tmp_path)
    arms = {
        "a": Arm(fixed={"rule": "learned"}),
        "twin": Arm(fixed={"rule": "learned"}),
        "large": Arm(fixed={"rule": "learned", "encoder": "large"}),
        "small space": Arm(fixed={"rule": "plain"}, space={"x": Choice(7, 8)}),
        "gated 1": Arm(fixed={"encoder": "gated"}),
        "gated 2": Arm(fixed={"encoder": "gated", "x": 2}),
    }
    ran = toy.simulate(arms=arms, workers=50, seeds=1)
    assert len(ran) == len(set(ran)) == (4 + 4 + 2) * 2
    results = toy.results()
    points = {search.arm: [each.point for each in row] for search, row in results.proposals.items()}
    assert points["a"] == points["twin"] == points["large"]
    assert "needs a login" in results.plan.arms["gated 2"].unavailable
    assert sum("needs a login" in note for note in toy.notes) == 1
    assert (results.counts().done, results.counts().pending) == (20, 0)


def test_a_subset_of_arms_leaves_the_others_as_they_are(tmp_path):
    toy = Toy(tmp_path)
    arms = {name: Arm(fixed={"encoder": name}) for name in ("a1", "a2", "b")}
    assert len(toy.simulate(arms=arms, options={"arms": ["a*"]})) == 32
    assert toy.results().counts().pending == 16
    assert len(toy.simulate(arms=arms, options={"arms": ["b"]})) == 16
    assert all(toy.results().select(arm).complete for arm in arms)


def test_set_wins_over_spaces_arms_and_starting_points(tmp_path):
    toy = Toy(tmp_path)
    arms = {"fixed": Arm(fixed={"x": 2}), "searched": Arm(space={"x": Choice(3, 4)}, start=[{"x": 3}])}
    toy.simulate(arms=arms, start=[{"x": 5}], options={"overrides": {"x": 9}})
    assert {config["x"] for row in toy.proposals().values() for config in row} == {9}


def test_a_changed_space_keeps_what_still_applies(tmp_path):
    toy = Toy(tmp_path)
    grid = {"search": "grid", "configs": None, "seeds": 1}
    toy.simulate(space={"x": Choice(1, 2, 3)}, **grid)
    ran = toy.simulate(space={"x": Choice(2, 3, 4)}, **grid)
    results = toy.results()
    assert {results.config(trial.config_key)["x"] for trial in ran} == {4}
    assert {entry.config["x"] for entry in results.leaderboard()} == {2, 3, 4}
    assert results.counts().done == 6
    assert toy.simulate(space={"x": Choice(1, 2, 3, 4)}, **grid) == []
    assert toy.results().counts().done == 8


def test_a_narrowed_range_keeps_the_draws_inside_it(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(fixed={"rule": "learned"}, space={"rate": LogUniform(1e-5, 1)}, configs=10, seeds=1)
    inside = [config for config in toy.proposals()[MAIN] if config["rate"] >= 1e-3]
    ran = toy.simulate(fixed={"rule": "learned"}, space={"rate": LogUniform(1e-3, 1)}, configs=10, seeds=1)
    assert 0 < len(inside) < 10
    assert toy.proposals()[MAIN][: len(inside)] == inside
    assert len(ran) == 2 * (10 - len(inside))


@pytest.mark.parametrize("change", ["data", "method"])
def test_other_data_or_another_method_is_never_mixed_in(tmp_path, monkeypatch, change):
    toy = Toy(tmp_path)
    before = toy.simulate()
    if change == "data":
        toy.set_data(test_shift=1)
    else:
        monkeypatch.setattr("tests.sweep.toy.ToyStudy.method_version", 2)
    after = toy.simulate(stop_after=5)
    assert set(toy.results().trials) == set(after)
    assert not set(before) & set(after)
    assert len(toy.committed()) == 21
    cause = "the data or the encoder" if change == "data" else "the study's method version"
    assert any(f"set aside, because {cause} changed" in note for note in toy.notes)


def test_failures_stay_failed_until_a_retry_is_asked_for(tmp_path):
    toy = Toy(tmp_path)
    grid = {"search": "grid", "space": {"x": Choice(1, 2)}}
    toy.simulate(fails=lambda config, trial: config["x"] == 2, **grid)
    counts = toy.results().counts()
    assert (counts.done, counts.failed, counts.pending) == (4, 1, 0)
    assert toy.simulate(**grid) == []
    assert len(toy.simulate(options={"retry_failed": True}, **grid)) == 4
    assert len(toy.committed()) == toy.results().counts().done == 8
