"""`tldt compare`, and the warnings about failed and collapsed trials."""

import json

import pytest

from analysis.collapses import collapses
from analysis.comparison import compare_arms
from analysis.selection import Results
from tests.analysis.simulated import arm, write
from tldt.cli.main import main
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.search.records import Trial, TrialId

ARMS = {"a:b_c": arm({"n": 2}), "base": arm({"n": 0}, J=(1, 3))}


def sweep(folder, arms=ARMS, **changes):
    def episodes(config):
        return {"counts": {"test": [{"x": [0, 0, config["shots"]]}]}}

    folder.mkdir(exist_ok=True)
    return write(folder, arms, lambda config, *_: 30 + config["n"], details=episodes, **changes)


def test_two_arms(tmp_path, capsys):
    sweep(tmp_path)
    assert main(["compare", f"{tmp_path}:a:b_c", f"{tmp_path}:base", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    expected = compare_arms(Results(tmp_path), "a:b_c", "base")
    assert (answer["difference"], answer["p_value"]) == (expected.mean, expected.p_value())
    assert 0 < answer["interval"][0] < 2 < answer["interval"][1]
    assert answer["notes"] == ["Their tuning was unequal: 1 configurations against 2."]
    assert r"a:b{\_}c" in (tmp_path / "compare/methods.tex").read_text()
    assert "| Method | one | two | Mean |" in (tmp_path / "compare/methods.md").read_text()


def test_two_folders_in_either_order(tmp_path, capsys):
    first, second = sweep(tmp_path / "first"), sweep(tmp_path / "second", {"main": arm({"n": 1})})
    answers = []
    for sides in ((first, second), (second, first)):
        main(["compare", *map(str, sides), "--json"])
        answers.append(json.loads(capsys.readouterr().out))
    assert answers[0]["difference"] == -answers[1]["difference"] == pytest.approx(1, abs=0.5)
    assert answers[0]["p_value"] == answers[1]["p_value"]
    assert main(["compare", str(first), str(second)]) == 0
    assert "first:a:b_c minus second: +" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"arms": {"main": arm({"n": 1, "shots": 1})}}, "shots is 5 against 1"),
        ({"folds": ["one", "three"]}, "their folds differ: one, two against one, three"),
        ({"description": {"test_data": {"two": "other"}}}, "fold two tests on other sentences"),
        ({"kind": "crosslingual"}, "the other a crosslingual one"),
        ({"runs": lambda name, config, trial: trial.fold == "one"}, "has no score on every fold"),
    ],
)
def test_other_episodes_are_refused_with_the_reason(tmp_path, capsys, changes, reason):
    first = sweep(tmp_path / "first", description={"test_data": {"two": "some"}})
    assert main(["compare", str(first), str(sweep(tmp_path / "second", **changes))]) == 2
    assert reason in capsys.readouterr().err


def test_a_collapsed_fold_is_flagged(tmp_path, capsys):
    def truth(config, fold, split):
        return 0 if (fold, split) == ("two", "test") else 30

    write(tmp_path, {"main": arm({"n": 1})}, truth, episodes=1000, seeds=1, tuning_seeds=1)
    for command in ("best", "status"):
        main([command, str(tmp_path)])
        assert "on fold two, its own choice collapsed with 1 of 1 seeds" in capsys.readouterr().out
    selection = Results(tmp_path).select()
    metrics = selection.folds["two"].trials[0].metrics
    metrics.update(test_f1=9, test_precision=40, test_recall=5)
    assert "test recall 5.0" in collapses(selection)[0]
    metrics.update(test_precision=11, test_recall=8)
    assert collapses(selection) == []


def test_status_explains_a_failed_trial(tmp_path, capsys):
    sweep(tmp_path, runs=lambda name, config, trial: (name, trial.fold, trial.seed) != ("a:b_c", "two", 1))
    key = Results(tmp_path).scoreboard.arm_keys("a:b_c")[0]
    with Ledger(tmp_path) as ledger:
        ledger.commit(
            Trial(id=TrialId(key, "two", 1), error="Boom", traceback='File "mine.py", line 7'), None
        )
    main(["status", str(tmp_path)])
    assert 'Boom\n  arm a:b_c, fold two, seed 1\n    File "mine.py", line 7\n' in capsys.readouterr().out
