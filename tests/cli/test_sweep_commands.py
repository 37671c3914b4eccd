import json
import subprocess
import sys

import pytest

from tests.sweep import toy as script
from tests.sweep.harness import Toy
from tldt.cli.main import main
from tldt.cli.sweeps.flags import parse_setting
from tldt.core.errors import UserError
from tldt.sweep import Arm, Choice, LogUniform, Uniform


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return Toy(tmp_path)


def test_help_and_reading_a_ledger_import_nothing_heavy():
    code = """
import sys, contextlib, tldt.sweep, tldt.sweep.ledger.store, analysis.selection
from tldt.cli.main import main
with contextlib.suppress(SystemExit):
    main(["--help"])
sys.exit(" ".join({"ray", "torch", "optuna", "mlflow"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert all(command in done.stdout for command in ("sweep", "status", "best", "ui", "sync", "cluster"))


@pytest.mark.parametrize(
    ("flags", "trials"),
    [
        ([], "Trials: 16 to run"),
        (["--configs", "7", "--seeds", "3"], "Trials: 42 to run"),
        (["--configs", "7", "--seeds", "3", "--tuning-seeds", "1"], "Trials: 18 to run"),
        (["--grid"], "Trials: 40 to run"),
        (["--search", "grid", "--set", "rate=0.1"], "Trials: 40 to run"),
        (["--set", "rule=plain", "--configs", "99"], "Trials: 20 to run"),
    ],
)
def test_a_dry_run_counts_the_trials_and_writes_nothing(toy, capsys, flags, trials):
    assert main(["sweep", "--dry-run", script.__file__, *flags]) == 0
    assert trials in capsys.readouterr().out
    assert [path.name for path in toy.root.iterdir()] == ["toy.json"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["swep"], "Did you mean 'sweep'?"),
        (["sweep"], "or one of ablations, additions"),
        (["sweep", "dem"], "Did you mean 'demo'?"),
        (["sweep", "absent.py"], "there is no script"),
        (["sweep", script.__file__, "--set", "rte=1"], "Did you mean 'rate'?"),
        (["sweep", script.__file__, "--set", "x=-1"], "x must be a whole number"),
        (["sweep", script.__file__, "--set", "x"], "KEY=VALUE"),
        (["sweep", script.__file__, "--set", "encoder=gated"], "needs a login"),
        (["sweep", script.__file__, "--seeds", "0"], "seeds must be"),
        (["sweep", script.__file__, "--search", "grid"], "a grid search needs a Choice"),
        (["sweep", script.__file__, "--arm", "z*"], "unknown arm"),
        (["sweep", script.__file__, "--gpus-per-trial", "3"], "gpus_per_trial must be"),
        (["sweep", script.__file__, "--out", "toy.json"], "not a folder"),
        *(([command, "nowhere"], "not a sweep's folder") for command in ("status", "best", "sync", "ui")),
    ],
)
def test_a_mistake_gets_a_message_and_no_folder(toy, capsys, arguments, message):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in toy.root.iterdir()] == ["toy.json"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (lambda: {"space": {"x": Choice(1, 2, -3)}}, "not -3"),
        (lambda: {"space": {"x": [1, 2]}}, "must be a Choice"),
        (lambda: {"space": {"x": Choice([1, 2])}}, "Choice takes"),
        (lambda: {"space": {"rate": LogUniform(0, 1)}}, "above zero"),
        (lambda: {"space": {"rate": Uniform(2, 1)}}, "lower one first"),
        (lambda: {"fixed": {"x": 1}}, "both"),
        (lambda: {"start": [{"x": 77}]}, "outside the search space"),
        (lambda: {"start": [{"encoder": "other"}]}, "outside the search space"),
        (lambda: {"configs": None}, "--configs"),
        (lambda: {"arms": {"odd": Arm(fixed={"y": 1})}}, "arm 'odd': unknown parameter"),
        (lambda: {"variants": {"paper": {"seed": 5}}}, "Did you mean 'seeds'?"),
    ],
)
def test_a_bad_script_is_refused_before_any_trial(toy, changes, message):
    with pytest.raises(UserError, match=message):
        toy.simulate(**changes())
    assert not toy.folder.exists()


def test_settings_are_typed():
    values = [parse_setting(f"k={text}")[1] for text in ("3", "1e-3", "false", "none", "org/a=b", "nan")]
    assert list(map(repr, values)) == ["3", "0.001", "False", "'none'", "'org/a=b'", "'nan'"]


def test_status_and_best(toy, capsys):
    def answer(*arguments):
        assert main([*arguments, str(toy.folder), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    toy.simulate(stop_after=1)
    assert main(["best", str(toy.folder)]) == 2
    toy.simulate(stop_after=8)
    status, best, selection = answer("status"), answer("best"), toy.results().select()
    assert (status["done"], status["failed"], status["pending"], status["hosts"]) == (9, 0, 7, ["here"])
    assert (status["tracking_uri"], status["experiment"]) == (f"sqlite:///{toy.folder}/mlflow.db", "toy")
    assert best["config"] == selection.recommended.config
    assert (best["test_f1"], best["complete"]) == (selection.test_f1, False)
    assert best["folds"]["news"]["test_f1"] == selection.folds["news"].test_f1
    assert main(["best", str(toy.folder)]) == 0
    assert "unfinished" in capsys.readouterr().out

    toy.simulate(arms={"[far]": Arm(fixed={"x": 30}), "near": Arm(), "no": Arm(fixed={"encoder": "gated"})})
    assert answer("best")["arm"] == "near"
    assert answer("best")["arms"]["no"]["test_f1"] is None
    assert answer("best", "--arm", "[far]")["config"]["x"] == 30
    assert main(["best", str(toy.folder)]) == 0
    assert "[far]" in capsys.readouterr().out


def test_a_finished_sweep_starts_no_ray_and_prints_its_results(toy, capsys, monkeypatch):
    toy.simulate()
    monkeypatch.delattr("tldt.sweep.driver.ray_session")
    assert main(["sweep", script.__file__, "--out", str(toy.folder), "--no-mlflow"]) == 0
    assert "Reported test F1" in capsys.readouterr().out
