"""Sweeps and models that commit 0337894 wrote, each in a folder of `version_1` with that commit's results."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from analysis.crosslingual import claims
from analysis.crosslingual.published import Published
from analysis.crosslingual.rows import rows_of
from analysis.report.plain import to_csv
from analysis.report.writing import sections_of
from analysis.selection import Results
from tldt import Tagger
from tldt.cli.main import main

STORED = Path(__file__).with_name("version_1")
# The first ledger came without a script, and the built-in sweep that wrote it is free to change.
SCRIPT_FROM_PLAN = """
from analysis.selection import Results
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep

plan = Results(".").plan
arms = {name: Arm(fixed=arm.fixed, space=arm.space, start=arm.start) for name, arm in plan.arms.items()}
sweep = Sweep(name=plan.name, study=FewShotStudy, benchmark="sample", arms=arms, configs=1, prune=True)
"""
COMMAND = "from tldt.cli.main import main; sys.exit(main())"
TAG = """
import json, tldt
folder, support, text = json.loads(sys.argv[1])
entities = tldt.Tagger.load(folder, trust_code=True).adapt(support).tag(text)
print(json.dumps([[each.text, each.label, each.confidence] for each in entities]))
"""


def expected(sample):
    return json.loads((STORED / sample / "expected.json").read_bytes())


def copy_of(sample, tmp_path):
    return shutil.copytree(STORED / sample, tmp_path / "sweep")


@pytest.fixture
def python(tmp_path):
    """Runs code in a process that has registered no custom part, has an empty cache, and cannot start Ray."""

    def run(code, *arguments, cwd=tmp_path):
        command = [sys.executable, "-c", f"import sys; sys.modules['ray'] = None\n{code}", *arguments]
        environment = os.environ | {"TLDT_CACHE": str(tmp_path / "cache"), "TLDT_DEVICE": "cpu"}
        done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", env=environment)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def assert_same_entities(found, sample):
    assert [each[:2] for each in found] == expected(sample)["entities"]
    # The release computed these in fp32, whatever `precision=auto` means today.
    assert [each[2] for each in found] == pytest.approx(expected(sample)["confidences"], abs=1e-4)


def test_the_ridge_model_finds_the_same_entities(monkeypatch):
    monkeypatch.setenv("TLDT_DEVICE", "cpu")
    tagger = Tagger.load(STORED / "ridge/model").adapt(expected("ridge")["support"])
    found = tagger.tag(expected("ridge")["text"])
    assert_same_entities([[each.text, each.label, each.confidence] for each in found], "ridge")


def test_the_model_with_a_custom_emission_finds_the_same_entities(python):
    given = [str(STORED / "custom/model"), expected("custom")["support"], expected("custom")["text"]]
    assert_same_entities(json.loads(python(TAG, json.dumps(given))), "custom")


def test_the_custom_sweep_exports_without_its_script(python, tmp_path):
    (tmp_path / "sweep").mkdir()
    shutil.copy(STORED / "custom/ledger.db", tmp_path / "sweep")
    # Logging to MLflow is slow, and an export does without it.
    code = f"sys.modules['mlflow'] = None; {COMMAND}"
    python(code, "export", "sweep", "--to", "model", "--trust-code")
    given = ["model", expected("custom")["support"], expected("custom")["text"]]
    found = json.loads(python(TAG, json.dumps(given)))
    assert [each[:2] for each in found] == expected("custom")["entities"]


def assert_includes(found, wanted):
    """Later versions may add keys."""
    if isinstance(wanted, dict | list):
        assert isinstance(wanted, dict) or len(found) == len(wanted)
        for key in wanted if isinstance(wanted, dict) else range(len(wanted)):
            assert_includes(found[key], wanted[key])
    else:
        assert found == pytest.approx(wanted)


@pytest.mark.parametrize("sample", ["custom", "crosslingual"])
def test_a_sweep_gives_the_same_answer(sample, tmp_path, capsys):
    assert main(["best", str(copy_of(sample, tmp_path)), "--json"]) == 0
    assert_includes(json.loads(capsys.readouterr().out), expected(sample)["best"])


@pytest.mark.parametrize("sample", [".", "custom", "crosslingual"])
def test_resuming_runs_no_trial_again(sample, python, tmp_path):
    folder = copy_of(sample, tmp_path)
    flags = ["--out", ".", "--no-mlflow"]
    if sample == ".":
        (folder / "script.py").write_text(SCRIPT_FROM_PLAN)
        flags += ["--arm", "cased"]  # Its other arm never ran.
    before = Results(folder)
    python(COMMAND, "sweep", "script.py", *flags, cwd=folder)
    after = Results(folder)
    assert after.trials == before.trials != {}
    assert after.counts() == before.counts()


def test_the_cross_lingual_rows_keep_their_intervals(tmp_path):
    rows = rows_of(Results(copy_of("crosslingual", tmp_path)))
    assert [[row.arm, row.validated_on, str(row.f1())] for row in rows] == expected("crosslingual")["rows"]


def test_the_cross_lingual_sweep_still_gets_its_sections(tmp_path):
    results = Results(copy_of("crosslingual", tmp_path))
    assert {"Transfer", "Tokenizers", "Attention"} <= {each.title for each in sections_of(results)}
    assert (results.folder / "report/attention.html").is_file()


def test_cross_lingual_claims_get_the_shared_verdicts(tmp_path, monkeypatch):
    results = Results(copy_of("crosslingual", tmp_path))
    monkeypatch.setattr("analysis.crosslingual.rows.BENCHMARK", results.plan.benchmark)
    monkeypatch.setattr(
        "analysis.crosslingual.rows.figures_for", lambda of: Published(90 * (of.train == "ur"))
    )
    rows = rows_of(results)
    urdu, hindi, arabic = ((rows[0].model, language) for language in ("ur", "hi", "ar"))
    sides = [(urdu, hindi), (hindi, urdu), (urdu, urdu), (urdu, arabic)]
    monkeypatch.setattr(claims, "_CLAIMS", [("A claim", *each) for each in sides])
    verdicts, tests = (list(csv.DictReader(to_csv(t).splitlines())) for t in claims.section(rows).blocks)
    assert [row["Verdict"] for row in verdicts] == ["holds", "does not hold", "inconclusive"]
    assert [row["Paper, full budget"] for row in tests] == ["90", "-90", "0"]
    assert (
        float(tests[0]["Difference low"]) < float(tests[0]["Difference"]) < float(tests[0]["Difference high"])
    )
    assert (tests[2]["Difference low"], tests[2]["Difference high"]) == ("0", "0")
