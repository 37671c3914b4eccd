"""The docs' example of a researcher's own method, from its script to its report."""

import csv
import json
import re
from pathlib import Path

import pytest

from analysis.selection import Results
from analysis.trials import trial_rows
from tests.browser import browser_page, needs_chromium
from tests.end_to_end.test_custom_parts import tldt
from tests.tiny import ONE_WORKER, TRIAL
from tldt.cli.main import main
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.tracking.location import locate
from tldt.sweep.tracking.store import connect

DOCS = (Path(__file__).parents[2] / "docs/how-to/your-own.md").read_text(encoding="utf-8")
SCRIPT = next(each for each in re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL) if "Cautious" in each)
SWEEP = ("sweep", "cautious.py", ONE_WORKER, *(f"--set={name}={value}" for name, value in TRIAL.items()))
METRICS = [f"{split}_update_size" for split in ("training", "validation", "test")]


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    """Its folder, and what it printed. So few episodes leave the comparison open at any number of seeds."""
    (folder := tmp_path_factory.mktemp("own")).joinpath("cautious.py").write_text(SCRIPT)
    printed = tldt(*SWEEP, "--until-decided", "--max-seeds=5", cwd=folder)
    tldt("report", "runs/cautious", "--arm=cautious", "--no-mlflow", cwd=folder)
    return folder / "runs/cautious", printed


def test_the_report_leads_with_the_own_method_and_tests_it_against_tldt(sweep):
    assert len(SCRIPT.splitlines()) <= 32
    assert "Earned by <bdi>the arm cautious (wpz+cautious)" in (sweep[0] / "report/index.html").read_text()
    (row,) = csv.DictReader((sweep[0] / "report/tables/arms-paired.csv").open())
    results = Results(sweep[0])
    gap = results.select("tldt").test_f1 - results.select("cautious").test_f1
    assert (row["Arm"], row["Seeds"], float(row["Difference"])) == ("tldt", "5", pytest.approx(gap, abs=1e-4))


def test_seeds_were_added_to_the_folds_choices_only_and_stay_on_resuming(sweep):
    folder, printed = sweep
    assert re.findall(r"get up to (\d+) seeds", printed) == ["4", "5"]
    assert (results := Results(folder)).plan.looks == [2, 4, 5]
    assert len(results.trials) == 2 * 4 * (2 * 2 + 3)
    assert "0 to run, 56 done" in tldt(*SWEEP, "--dry-run", cwd=folder.parents[1])


def test_its_metric_reaches_the_table_and_mlflow(sweep):
    rows = trial_rows(sweep[0])
    assert all(
        row[name] > 0 if row["arm"] == "cautious" else row[name] is None for row in rows for name in METRICS
    )
    with Ledger(sweep[0]) as ledger:
        client, experiment = connect(locate(ledger))
    runs = client.search_runs([experiment], "metrics.test_update_size > 0 and tags.level = 'trial'")
    assert sorted(run.data.metrics[METRICS[2]] for run in runs) == sorted(
        filter(None, (r[METRICS[2]] for r in rows))
    )


def test_the_winners_predictions_give_their_scores(sweep, capsys):
    folder, printed = sweep
    assert "seqeval agrees with the test F1 of all 24 files" in printed
    trials = Results(folder).trials
    for name, facts in json.loads((folder / "predictions/index.json").read_text())["files"].items():
        assert main(["score", str(folder / "predictions" / name), "--json"]) == 0
        pooled = trials[facts["config_key"], facts["fold"], facts["seed"]].metrics["test_pooled_f1"]
        assert json.loads(capsys.readouterr().out)["f1"] == pytest.approx(pooled, abs=0.01)


@needs_chromium
def test_figures_fit_a_phone_without_shrinking(sweep):
    with browser_page(width=390) as page:
        page.goto((sweep[0] / "report/index.html").as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        widths = page.evaluate("[...document.images].map(each => [each.width, each.naturalWidth])")
        assert widths and all(0.9 * drawn < shown <= 390 for shown, drawn in widths)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
