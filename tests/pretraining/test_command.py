"""`tldt pretrain`, with a tiny recipe."""

import json
import shutil
from pathlib import Path

from tests.tiny import MODEL
from tldt import Tagger
from tldt.cli.main import main
from tldt.data.corpora import builtin
from tldt.pretraining import recipes

SAMPLE = Path(builtin.__file__).parents[1] / "sample"


def test_it_builds_a_calibrated_model_from_an_empty_cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("tldt.export.ready_model.CALIBRATION_QUERIES", 40)
    shutil.copy(SAMPLE / "clinic.txt", tmp_path)
    first = {"pretrain": "written", "pretrain_updates": 40, "pretrain_layers": 1, "pretrain_absent": 0.5}
    further = {"pretrain": "written+clinic.txt", "pretrain_updates": 4}
    recipe = recipes.Recipe(recipes.MODEL | MODEL | first, ("clinic.txt",), {}, (further,))
    monkeypatch.setitem(recipes.RECIPES, "base", recipe)
    assert main(["pretrain", "--to", "whole"]) == main(["pretrain", "--held-out", "--to", "first"]) == 0
    whole, held_out = (json.loads(Path(name, "model.json").read_bytes()) for name in ("whole", "first"))
    assert (whole["pretrained_on"], held_out["pretrained_on"]) == (["clinic.txt", "written"], ["written"])
    assert whole["calibration"] == held_out["calibration"]
    assert all(line != [1, 0] for line in whole["calibration"].values())
    tagger = Tagger.load("whole").adapt(["Take [aspirin](drug) daily.", "We gave her [codeine](drug)."])
    assert [each.text for each in tagger.tag("Take aspirin daily.")] == ["aspirin"]
