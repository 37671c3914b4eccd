"""The study of pre-training, on a tiny encoder."""

import json
from dataclasses import replace
from statistics import fmean

import pytest

from analysis.selection import Results
from tests.pretraining.test_stage import CLINIC
from tests.tiny import MODEL, ONE_WORKER
from tldt import Tagger, UserError
from tldt.cli.main import main
from tldt.data.corpora.benchmark import load_benchmark
from tldt.data.text import mentions, types_of
from tldt.heldout.study import HeldOutStudy
from tldt.heldout.trial import ways_of
from tldt.heldout.ways import WAYS
from tldt.pretraining.held_out import NewDomain

SETTINGS = MODEL | {"pretrain": "written", "pretrain_updates": 4, "pretrain_layers": 1, "queries": 20}


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path_factory.getbasetemp() / "pretraining-cache"))


@pytest.fixture(scope="module")
def clinic():
    return load_benchmark("sample", shots=5, data_dir=None).domains["clinic"]


def outcome(seed=0, **changes):
    study = HeldOutStudy(benchmark="sample")
    study.prepare(config := study.resolve(SETTINGS | changes))
    return study.run(config, "clinic", seed)


@pytest.mark.parametrize("split", ["validation", "test"])
def test_no_example_is_scored_and_a_draw_changes_the_examples(clinic, split):
    first, second = (ways_of(NewDomain.of(clinic, split, 20), draw) for draw in (0, 1))
    for name, (domain, examples) in first.items():
        assert len({each.words for each in [*domain.queries, *examples]}) == 20 + len(examples)
        assert set(types_of([*domain.queries, *examples])) <= set(domain.types)
        assert bool(examples) == ("names" not in name)
    assert first["5_shot"].examples != second["5_shot"].examples
    assert min(mentions(first["5_shot"].examples).values()) >= 5
    assert all(mentions([each]) for each in first["sparse_20"].examples)
    assert set(first["sparse_20"].domain.types) < set(first["100"].domain.types)


def test_validation_reads_no_test_half(clinic):
    assert NewDomain.of(clinic, "validation", 20) == NewDomain.of(replace(clinic, test=()), "validation", 20)


def test_a_score_is_the_mean_of_the_ways_and_each_setting_moves_its_own():
    usual = outcome()
    for split in ("validation", "test"):
        mean = fmean(usual.metrics[f"{split}_{way}_f1"] for way in WAYS)
        assert usual.metrics[f"{split}_f1"] == pytest.approx(mean)
        assert pytest.approx(mean) == fmean(usual.episode_f1[split])
    assert usual.metrics["test_100_f1"] > usual.metrics["test_names_f1"] + 20
    for other in (outcome(tune=True), outcome(seed=1), outcome(penalty=30.0)):
        assert other.metrics["test_names_f1"] == usual.metrics["test_names_f1"]
        assert other.metrics["test_f1"] != usual.metrics["test_f1"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pretrain": "none"}, "only a pre-trained model"),
        ({"pretrain": f"written+{CLINIC}"}, "pre-training has seen clinic"),
        ({"eta": 0.1}, "parameter 'eta'"),
        ({"layer": 3}, "too deep"),
    ],
)
def test_bad_settings_are_refused(changes, message):
    with pytest.raises(UserError, match=message):
        outcome(**changes)


def test_a_corpus_that_leaves_no_examples_is_refused(clinic):
    with pytest.raises(UserError, match="clinic is too small"):
        NewDomain.of(replace(clinic, development=clinic.development[:4]), "validation", 20)


def test_a_sweep_halves_its_shapes_and_ends_with_a_calibrated_model(tmp_path, capsys):
    fixed = {name: value for name, value in SETTINGS.items() if name not in ("layer", "pretrain_updates")}
    (script := tmp_path / "shapes.py").write_text(
        "from tldt.heldout.study import HeldOutStudy\n"
        "from tldt.sweep import Choice, Sweep\n"
        f"sweep = Sweep(name='shapes', study=HeldOutStudy, benchmark={str(CLINIC)!r}, fixed={fixed},\n"
        "    backbones=[{'layer': Choice(1, 2, 3)}], space={'pretrain_updates': Choice(4, 40)},\n"
        "    start=[{'pretrain_updates': 4}], search='grid')\n"
    )
    out = tmp_path / "run"
    assert main(["sweep", str(script), "--out", str(out), "--no-mlflow", ONE_WORKER]) == 0
    assert "seqeval agrees" in capsys.readouterr().err
    assert (
        len(Results(out).configurations) == len(list((out / "stages/pretrained").glob("*.safetensors"))) == 3
    )
    assert main(["report", str(out)]) == 0
    assert "Sparse, 20 sentences" in (out / "report/tables/ways.md").read_text()
    manifest = json.loads((out / "model/model.json").read_bytes())
    assert manifest["pretrained_on"] == ["written"]
    assert manifest["calibration"].keys() == {"names", "examples", "tuned"}
    tagger = Tagger.load(out / "model").adapt(["Take [aspirin](drug) daily.", "We gave her [codeine](drug)."])
    assert [each.text for each in tagger.tag("Take aspirin daily.")] == ["aspirin"]
