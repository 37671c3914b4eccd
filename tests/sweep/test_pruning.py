import pytest

from tests.sweep.harness import Toy
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.search.plan import Search
from tldt.sweep.search.pruning import Pruner
from tldt.sweep.search.records import Configuration, Proposal, TrialId
from tldt.sweep.tracking.mirror import sync

MAIN = Search("main")
LEADER = [50, 20, 50, 20]
# Their differences from it spread by 2.31, so the bar is -2 after one trial and -1.15 after two.
OPENING = [LEADER, [47, 13, 47, 13], [43, 17, 43, 17]]


def verdict_on(scores, opening=OPENING, lag=1):
    rows = {str(number): row for number, row in enumerate([*opening, scores])}
    proposals = [
        Proposal(Configuration(key=k, config={}, data_hash="", method_version=1, code={}), {}) for k in rows
    ]
    known = {TrialId(key, "fold", n): score for key, row in rows.items() for n, score in enumerate(row)}
    race = Pruner(proposals, known, lambda key: [TrialId(key, "fold", n) for n in range(4)], lag)
    return race.verdict(str(len(opening)))


@pytest.mark.parametrize(
    ("scores", "state", "due"),
    [
        ([], "open", [0]),
        ([47.9], "pruned", []),
        ([48.1], "open", [1]),
        ([49, 18.6], "pruned", []),
        ([49, 18.8], "open", [2, 3]),
        ([49, 19, 0, 0], "complete", []),
        ([49, None], "failed", []),
    ],
)
def test_a_configuration_is_judged_against_the_leaders_same_trials(scores, state, due):
    verdict = verdict_on(scores)
    assert (verdict.state, [trial.seed for trial in verdict.due]) == (state, due)


def test_a_pruned_ones_estimate_is_not_flattered_by_an_easy_fold():
    assert verdict_on([45]).estimate == 30


def test_nothing_is_pruned_before_the_noise_is_known():
    assert len(verdict_on([0], opening=OPENING[:2]).due) == 3
    assert len(verdict_on([0], lag=2).due) == 3


@pytest.mark.parametrize("kind", [{}, {"per_fold": True}, {"search": "random"}])
def test_pruning_ignores_order_restarts_and_test_labels(tmp_path, kind):
    settings = {"configs": 24, "seeds": 4, "tuning_seeds": 3, "prune": True, **kind}
    plain, busy, resumed = (Toy(tmp_path / name) for name in "abc")
    corrupted = Toy(tmp_path / "d", test_shift=1)
    ran = plain.simulate(**settings)
    busy.simulate(workers=30, order=1, **settings)
    while resumed.simulate(workers=5, order=2, stop_after=11, **settings):
        pass
    assert len(corrupted.simulate(**settings)) == len(ran)
    assert plain.proposals() == busy.proposals() == resumed.proposals() == corrupted.proposals()
    assert plain.scores() == busy.scores() == resumed.scores()
    counts = plain.results().counts()
    assert counts.pruned > 4
    assert counts.pending == 0


def test_a_pruned_configuration_is_shown_never_chosen_and_can_be_finished(tmp_path):
    toy, settings = Toy(tmp_path), {"search": "random", "configs": 20, "seeds": 2}
    ran = toy.simulate(prune=True, **settings)
    results = toy.results()
    pruned, chosen = results.scoreboard.pruned(MAIN), results.select()
    assert pruned
    assert not pruned & {each.key for each in (*results.leaderboard(), *chosen.folds.values())}
    with Ledger(toy.folder) as ledger:
        sync(ledger)
    shown = [run for run in toy.mlflow_runs() if run.data.tags.get("state") == "pruned"]
    assert [run.data.metrics for run in shown] == [{}] * len(pruned)

    assert len(ran) + len(toy.simulate(**settings)) == 80
    assert toy.results().select().recommended.key == chosen.recommended.key
    assert toy.simulate(prune=True, **settings) == []
    assert len(toy.results().leaderboard()) == 20
