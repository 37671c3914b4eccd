"""A sweep that a release wrote gives the same answers, resumes and exports, whatever the defaults."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from analysis.selection import Results
from tests.compatibility.samples import COMMAND, HERE, python, stored
from tests.compatibility.test_models import MODELS, TAG
from tests.other_defaults import other_defaults
from tldt.cli.main import main
from tldt.export.model_logging import log_missing_models
from tldt.export.studies import study_class
from tldt.migrations.parameters import for_one_fit
from tldt.sweep.ledger.repair import repair
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.ledger.tables import FORMAT
from tldt.sweep.search.records import TrialId

SWEEPS = sorted(path.parent.relative_to(HERE).as_posix() for path in HERE.rglob("ledger.db"))
# The first ledger came without a script, and the built-in sweep that wrote it is free to change.
SCRIPT_FROM_PLAN = """
from analysis.selection import Results
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep

plan = Results(".").plan
arms = {name: Arm(fixed=arm.fixed, space=arm.space, start=arm.start) for name, arm in plan.arms.items()}
sweep = Sweep(name=plan.name, study=FewShotStudy, benchmark="sample", arms=arms, configs=1, prune=True)
"""
WITH_EARLIER_FIT = ["version_2/own", "version_2/pretrained", "version_3/named"]
WITH_UNTRACKED_CODE = ["version_1/custom", "version_2/custom"]
WITH_TASKS = "version_3/shots"
RESUME = ("sweep", "script.py", "--out", ".", "--no-mlflow", "--no-export")


def copy_of(sample, tmp_path):
    folder = shutil.copytree(HERE / sample, tmp_path / "sweep", ignore=shutil.ignore_patterns("model"))
    if (script := folder / "script.py").exists():  # The changelog's upgrade step.
        script.write_text(re.sub(r" *fixed_if_new=.*\n", "", script.read_text()))
    return folder


def without(answer, name):
    if not isinstance(answer, dict):
        return answer
    return {key: without(value, name) for key, value in answer.items() if key != name}


def assert_includes(found, wanted):
    """Later versions may add keys."""
    if isinstance(wanted, dict | list):
        assert isinstance(wanted, dict) or len(found) == len(wanted)
        for key in wanted if isinstance(wanted, dict) else range(len(wanted)):
            assert_includes(found[key], wanted[key])
    else:
        assert found == pytest.approx(wanted)


@pytest.mark.parametrize("sample", [each for each in SWEEPS if each != WITH_TASKS])
def test_it_gives_the_same_answer_and_reading_leaves_the_file_alone(sample, tmp_path, capsys):
    folder = copy_of(sample, tmp_path)
    with other_defaults():
        assert main(["best", str(folder), "--json"]) == 0
    wanted = stored(f"{sample}/{'expected' if 'version_1' in sample else 'best'}.json")
    wanted = {key: wanted[key] for key in ("config", "test_f1")} if sample == "version_1" else wanted
    if sample.endswith("demo"):  # Its leaderboard has since been tested more sharply.
        wanted = {
            key: each
            for key, each in wanted.items()
            if key not in ("leaderboard", "may_be_best", "test_interval")
        }
    if wanted.get("test_interval"):  # An interval now ends at 100.
        wanted["test_interval"][1] = min(wanted["test_interval"][1], 100)
    # An edge is now named only if it matters.
    assert_includes(json.loads(capsys.readouterr().out), without(wanted.get("best", wanted), "at_edge"))
    assert (folder / "ledger.db").read_bytes() == (HERE / sample / "ledger.db").read_bytes()


def test_a_sweep_that_searched_shots_has_an_arm_for_each_with_the_same_scores():
    results, earlier = Results(HERE / WITH_TASKS), stored(f"{WITH_TASKS}/best.json")["leaderboard"]
    assert list(results.plan.arms) == ["shots=1", "shots=2"] and results.counts().pending == 0
    for shots in (1, 2):
        wanted = {each["key"]: each["validation_f1"] for each in earlier if each["point"]["shots"] == shots}
        found = {each.key: each.validation_f1 for each in results.leaderboard(f"shots={shots}")}
        assert len(found) == 2 and found == pytest.approx(wanted)


@pytest.mark.parametrize("sample", [each for each in SWEEPS if "custom" not in each])
def test_its_configurations_are_whole_once_read(sample):
    results, benchmark = Results(HERE / sample), HERE / sample / "languages.yaml"
    with other_defaults():
        study = study_class(results.plan.kind)(benchmark=str(benchmark) if benchmark.exists() else "sample")
        for each in results.configurations.values():
            assert study.resolve(config := for_one_fit(each.config)) == config


@pytest.mark.parametrize("sample", WITH_EARLIER_FIT)
def test_scores_from_the_earlier_fit_are_set_aside_and_kept(sample, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(folder := copy_of(sample, tmp_path))
    before = Results(folder)
    if "trust" in (script := (folder / "script.py").read_text()):
        assert main([*RESUME, "--dry-run"]) == 2 and "'trust' was removed" in capsys.readouterr().err
    (folder / "script.py").write_text(script.replace('"trust"', '"penalty"'))
    assert "set aside, because the fit to the examples changed" in python(
        COMMAND, *RESUME, "--dry-run", cwd=folder
    )
    assert Results(folder).trials == before.trials != {}


def test_a_sweep_with_the_earlier_fit_still_exports(tmp_path):
    copy_of("version_3/named", tmp_path)
    code = f"sys.modules['mlflow'] = None; {COMMAND}"
    assert "earlier fit" in python(code, "export", "sweep", "--arm", "named", "--to", "model", cwd=tmp_path)
    assert "penalty: 1.0" in (tmp_path / "model/config.yaml").read_text()


@pytest.mark.parametrize(
    "sample", [each for each in SWEEPS if each not in WITH_EARLIER_FIT + WITH_UNTRACKED_CODE]
)
def test_resuming_runs_no_trial_again_and_keeps_a_backup(sample, tmp_path):
    folder, flags = copy_of(sample, tmp_path), []
    if sample == "version_1":
        (folder / "script.py").write_text(SCRIPT_FROM_PLAN)
        flags = ["--arm", "cased"]  # Its other arm never ran.
    before = Results(folder)
    twice = f"from tldt.cli.main import main; assert main() == 0; {COMMAND}"
    assert "earlier configurations" not in python(twice, *RESUME, *flags, cwd=folder)
    after = Results(folder)
    assert after.trials == before.trials != {}
    assert after.counts() == before.counts()
    assert (folder / "ledger.db.backup-1").read_bytes() == (HERE / sample / "ledger.db").read_bytes()
    with Ledger(folder) as ledger:
        assert (ledger.version, ledger.damage()) == (FORMAT, [])


def test_results_of_code_that_was_tracked_in_an_earlier_way_are_set_aside(tmp_path):
    printed = python(COMMAND, *RESUME, "--dry-run", cwd=copy_of("version_2/custom", tmp_path))
    assert "8 to run, 0 done" in printed and "the way that your own code is tracked changed" in printed


def test_a_script_with_options_is_told_what_to_write(tmp_path):
    printed = python(COMMAND, *RESUME, "--dry-run", cwd=copy_of("version_1/custom", tmp_path), status=2)
    assert "released_margin: float = setting(0.0" in printed


@pytest.mark.parametrize("sample", WITH_UNTRACKED_CODE)
def test_a_custom_sweep_exports_without_its_script(sample, tmp_path):
    (tmp_path / "runs").mkdir()
    shutil.copy(HERE / sample / "ledger.db", tmp_path / "runs")
    # Logging to MLflow is slow, and an export does without it.
    code = f"sys.modules['mlflow'] = None; {COMMAND}"
    python(code, "export", "runs", "--to", "model", "--trust-code", cwd=tmp_path)
    case = MODELS[f"{sample}/model"]
    found = json.loads(python(TAG, json.dumps(["model", case["support"], case["text"]]), cwd=tmp_path))
    assert [each[:2] for each in found] == [each[:2] for each in case["entities"]]


def test_an_interrupted_trial_goes_on_from_its_checkpoint(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(copy_of("version_2/modernbert", tmp_path))
    assert main([*RESUME, "--seeds=2", "--max-concurrent=1"]) == 0
    assert "goes on from its checkpoint" in capfd.readouterr().err
    results, wanted = Results("."), stored("version_2/modernbert/interrupted.json")
    outcome = results.outcome(TrialId(results.leaderboard()[0].key, wanted["fold"], wanted["seed"]))
    assert dict(outcome.curves["training_loss"]) == pytest.approx(dict(wanted["training_loss"]), rel=1e-3)


def test_its_export_is_still_logged_to_mlflow(tmp_path):
    folder = shutil.copytree(HERE / "version_2/sweep", tmp_path / "sweep")
    exports = stored("version_2/sweep/exports.json")
    exports["models"] = dict.fromkeys(exports["models"], str(folder / "model"))  # Where it is now.
    (folder / "exports.json").write_text(json.dumps(exports))
    assert [line.split(" in ")[0] for line in log_missing_models(folder)] == ["Logged the model"]


@pytest.mark.parametrize("table", ["trials", "configurations"])
def test_a_migration_hides_no_damage(table, tmp_path):
    folder = copy_of("version_2/sweep", tmp_path)
    column, trials = ("summary", "config")[table == "configurations"], len(Results(folder).trials)
    with closing(sqlite3.connect(folder / "ledger.db")) as db, db:
        last = f"(SELECT max(rowid) FROM {table})"
        db.execute(f"UPDATE {table} SET {column} = replace({column}, '2', '3') WHERE rowid = {last}")
    assert main(["best", str(folder)]) == 2
    assert "was damaged" in repair(folder)[0]
    assert len(Results(folder).trials) == trials - (1 if table == "trials" else 4)
