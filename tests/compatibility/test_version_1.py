"""What the first release stored must keep opening. Never regenerate the files in `version_1`."""

import json
import shutil
from pathlib import Path

import pytest

from tldt import Tagger
from tldt.cli.main import main
from tldt.fewshot.config import resolve

STORED = Path(__file__).with_name("version_1")
EXPECTED = json.loads((STORED / "expected.json").read_bytes())


def test_the_sweep_gives_the_same_answer(tmp_path, capsys):
    shutil.copy(STORED / "ledger.db", tmp_path)
    assert main(["best", str(tmp_path), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["config"] == EXPECTED["config"]
    assert answer["test_f1"] == pytest.approx(EXPECTED["test_f1"])


def test_a_stored_configuration_gains_no_parameter_so_its_trials_are_found_again():
    assert resolve(EXPECTED["config"]) == EXPECTED["config"]


def test_the_model_finds_the_same_entities():
    entities = Tagger.load(STORED / "model").adapt(EXPECTED["support"]).tag(EXPECTED["text"])
    assert [[each.text, each.label] for each in entities] == EXPECTED["entities"]
    assert [each.confidence for each in entities] == pytest.approx(EXPECTED["confidences"], abs=1e-3)
