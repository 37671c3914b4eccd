"""A small sweep from the command line, its report, and a tagger exported from it."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from analysis.crosslingual import viewer
from analysis.crosslingual.heads import PRETRAINED, families_of
from analysis.crosslingual.published import figures_for
from analysis.crosslingual.rows import difference, rows_of
from analysis.report.writing import write_report
from analysis.selection import Results
from tests.crosslingual import toy
from tests.tiny import ENCODER
from tldt import Tagger
from tldt.crosslingual.config import CrossLingualSettings
from tldt.export.writing import export
from tldt.model.encoder.source import locate

VIEWED = "علی لاہور گیا"
SCRIPT = f"""
from tldt.crosslingual.study import CrossLingualStudy
from tldt.sweep import Arm, Sweep

arms = {{
    "ur": Arm(fixed={{"epochs": 5}}),
    "hi": Arm(fixed={{"train": "hi"}}),
    "bpe": Arm(fixed={{"tokenizer": "bpe"}}),
    "few": Arm(fixed={toy.FEW_SHOT | {"fewshot.tuned_layers": "all"}}),
    "absent": Arm(fixed={{"encoder": "absent/encoder"}}),
    "absent tokenizer": Arm(fixed={{"tokenizer": "absent/encoder"}}),
}}
fixed = {toy.FINE_TUNING | {"view_sentence": VIEWED}}
sweep = Sweep(name="toy", study=CrossLingualStudy, benchmark="wikiann:ur", fixed=fixed, arms=arms)
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    (folder / "script.py").write_text(SCRIPT, encoding="utf-8")
    locate(ENCODER)  # The sweep itself runs offline.
    command = [sys.executable, Path(sys.executable).with_name("tldt"), "sweep", folder / "script.py"]
    command += ["--benchmark", toy.benchmark(folder), "--out", folder / "run", "--max-concurrent", "1"]
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "TLDT_CACHE": str(folder / "cache")}
    done = subprocess.run([*command, "--no-mlflow"], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    assert (done.stdout + done.stderr).count("cannot be loaded") == 1
    return Results(folder / "run")


@pytest.fixture(scope="module")
def report(results):
    return write_report(results).parent


def test_the_table_says_what_each_row_was_given_and_leaves_missing_ones_empty(results, report):
    with (report / "tables/transfer.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [
        (r["Trained on: Language"], r["Validated on: Language"], r["Labels in ur"]) for r in rows[:4]
    ] == [
        ("ur", "ur", "training set and validation set"),
        ("hi", "ur", "validation set"),
        ("hi", "hi", "none (zero-shot)"),
        ("hi+no", "hi+no", "2 per type"),
    ]
    assert float(rows[0]["Test F1: All"]) == pytest.approx(results.select("ur").test_f1, abs=1e-3)
    assert results.select("ur").test_f1 > 70
    assert (rows[4]["Model"], rows[4]["Test F1: All"]) == ("absent/encoder", "")
    assert not any(row["Test F1: Paper"] for row in rows)


def test_only_the_papers_own_models_stand_beside_its_figures():
    assert figures_for(CrossLingualSettings(train="ar")).f1 == 47.348
    for changes in ({"encoder": "albert/albert-base-v2"}, {"tokenizer": "FacebookAI/xlm-roberta-base"}):
        assert figures_for(CrossLingualSettings(train="ur", **changes)) is None
    assert figures_for(CrossLingualSettings(train="ur", frozen=True)) is None


def test_differences_are_paired_and_judged_by_their_interval(results):
    urdu, hindi = rows_of(results)[:2]
    assert urdu.f1().interval[0] < urdu.f1().value < urdu.f1().interval[1]
    same = difference(urdu, replace(urdu))
    assert same.interval() == (0, 0)
    assert difference(urdu, hindi).interval()[0] > 0 > difference(hindi, urdu).interval()[1]


def test_attention_is_compared_within_one_tokenizer(results, report):
    own, swapped = families_of(rows_of(results))
    assert list(own.profiles) == [PRETRAINED, "trained on ur", "trained on hi"]
    assert list(swapped.profiles) == [PRETRAINED, "trained on ur"]
    change = own.changes("trained on ur")["trained on hi"]["next"]
    assert change.any()
    assert (change == own.maps("trained on hi")["next"] - own.maps("trained on ur")["next"]).all()
    assert len(list(report.glob("figures/attention-*.svg"))) == 3


def test_the_viewer_names_no_host_and_keeps_text_as_text():
    tokens = ["</script><b>", '"@0@"', "لاہور", "<!--"]
    view = {"tokens": tokens, "weights": [[[[0.25] * 4] * 4]]}
    body = viewer.page([("<b>", view)]).partition("<body>")[2]
    assert not any(text in body for text in ("cdnjs", " src=", "<b>", "<!--"))
    assert body.count("<script") == body.count("</script") == 1
    assert json.loads(re.search(r'"left_text": (\[.*?\]), "right', body)[1]) == tokens


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_a_browser_draws_the_viewer(report, tmp_path):
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", f"--user-data-dir={tmp_path}"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND", *["--no-sandbox"] * (os.geteuid() == 0)]
    command = ["chromium", *flags, "--dump-dom", (report / "attention.html").as_uri()]
    page = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert page.count(">لاہور</text>") == 2 * 5


def test_the_exported_arm_tags_raw_text(results, tmp_path):
    export(results, tmp_path / "model", arm="ur")
    entities = Tagger.load(tmp_path / "model").tag("آج کل علی خان میں سے کراچی")
    assert [(each.text, each.label) for each in entities] == [("علی خان", "PER"), ("کراچی", "LOC")]
