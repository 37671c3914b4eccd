"""Pre-training on a tiny encoder, through a sweep and into an export."""

import json
import random
import shutil
from pathlib import Path

import pytest
import torch

from analysis import caveats
from analysis.selection import Results
from tests.tiny import ONE_WORKER, TRIAL
from tldt import Tagger
from tldt.cli.main import main
from tldt.core import stages
from tldt.core.checkpoints import Checkpoint
from tldt.core.errors import UserError
from tldt.data.corpora import builtin
from tldt.data.text.tags import types_of
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.study import FewShotStudy
from tldt.model.systems.base import words_of
from tldt.pretraining.mixture import load_mixture
from tldt.pretraining.settings import planned_run

CLINIC = Path(builtin.__file__).parents[1] / "sample" / "clinic.txt"
MODEL = {
    "emission": "named",
    "pooling": "mean",
    "standardise": True,
    "transition": "cdt",
    "precision": "fp32",
}
SETTINGS = (
    TRIAL | MODEL | {"pretrain": "written", "pretrain_updates": 4, "pretrain_layers": 1, "pretrain_rank": 4}
)


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path_factory.getbasetemp() / "pretraining-cache"))


def prepared(**changes):
    study = FewShotStudy(benchmark="sample")
    config = study.resolve(SETTINGS | changes)
    study.prepare(config)
    return study, study.learner(config)


def stage_of(**changes):
    return prepared(**changes)[1].source.pretrained.stage


def test_configurations_share_a_run_unless_they_differ_in_its_parameters():
    assert stage_of().name == stage_of(eta=0.5, shots=1).name
    changes = {"updates": 5, "layers": 2, "rank": 2, "rate": 0.1, "absent": 0.5}
    others = [stage_of(**{f"pretrain_{name}": value}).name for name, value in changes.items()]
    assert len({stage_of().name, stage_of(pretrain="written*2").name, *others}) == 7


def test_no_run_or_vector_is_shared_between_precisions():
    def names(auto, precision):
        study = FewShotStudy(benchmark="sample")
        study.auto_precision = auto
        return {stage.name for stage in study.stages(study.resolve(SETTINGS | {"precision": precision}))}

    assert names("bf16", "fp32") == names("fp32", "auto")
    assert names("bf16", "fp32").isdisjoint(names("bf16", "auto") | names("fp32", "bf16"))


def test_a_run_goes_on_from_its_checkpoint_to_the_same_file():
    stage, written = stage_of(pretrain_rate=0.01), []
    whole = stages.ensure(stage, Checkpoint(b"", written.append, 0)).read_bytes()
    stages.stage_path(stage.name).unlink()
    assert stages.ensure(stage, Checkpoint(written[2], written.append, 0)).read_bytes() == whole
    assert len(written) == 4 + 2


def test_the_merged_encoder_gives_the_vectors_that_pre_training_left():
    study, learner = prepared(pretrain_rate=0.5)
    system = learner.start([study.data(learner.config).domains["clinic"]], seed=0)[0]
    trained = planned_run(learner.config, study.source(TRIAL["encoder"]), None, "fp32").start()
    sentences = [("We", "saw", "NASA", "in", "Paris"), ("we", "saw", "nasa", "in", "paris")]
    with torch.no_grad():
        before = trained.embedder(sentences)
        trained.load_state_dict(learner.source.pretrained.load()[0], strict=False)
        after = trained.embedder(sentences)
        torch.testing.assert_close(system.embedder(sentences), after, atol=5e-3, rtol=0)
    assert before[:5].allclose(before[5:], atol=1e-4)
    assert not after[:5].allclose(after[5:], atol=1e-2)


def test_tasks_hold_names_and_examples_in_every_combination():
    mixture, rng = load_mixture("written", None), random.Random(0)
    tasks = [task for _ in range(50) for task in mixture.draw(rng, 0)[0]]
    assert all(set(task.support).isdisjoint(task.queries) for task in tasks)
    kinds = {
        (bool(task.support), any(task.tag_set.wordings), types_of(task.support) == task.tag_set.types)
        for task in tasks
    }
    assert kinds == {(False, True, False), (True, False, True), (True, True, True), (True, True, False)}


def test_a_further_task_asks_mostly_for_labels_that_the_text_lacks():
    mixture, rng = load_mixture("written", None), random.Random(0)
    pairs = [(tasks[0], tasks[-1]) for tasks in (mixture.draw(rng, 1)[0] for _ in range(50))]
    assert {len(types_of(last.queries)) for _, last in pairs} == {0, 1}
    for first, last in pairs:
        assert words_of(first.queries) == words_of(last.queries)
        assert set(last.tag_set.wordings) - set(first.tag_set.wordings)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pretrain": "writen"}, "Did you mean 'written'"),
        ({"pretrain": "written*0"}, "join corpora"),
        ({"pretrain": "written+"}, "join corpora"),
        ({"pretrain": "base"}, "needs encoder="),
        ({"pretrain": f"written+{CLINIC}"}, "has seen clinic, so .* allow_seen=true"),
    ],
)
def test_mistakes_are_refused_before_anything_is_built(changes, message):
    with pytest.raises(UserError, match=message):
        prepared(**changes)


def test_tuning_is_an_option_of_a_trial():
    outcomes = []
    for tune in (False, True):
        study, learner = prepared(tune=tune, tune_effort=1, updates=3, episodes=1)
        system = learner.start([domain := study.data(learner.config).domains["clinic"]], seed=0)[0]
        (episode,) = episodes_of(learner.config, domain, "test")
        with torch.no_grad():
            outcomes.append(system.adapt(episode.support).predictor.emissions(words_of(episode.queries)))
    assert not outcomes[0].allclose(outcomes[1], atol=0.05)
    assert study.needs_gpu(study.resolve(SETTINGS | {"tune": True}))


def test_a_sweep_marks_a_domain_that_was_seen_and_its_export_tags_from_names(tmp_path, capsys):
    settings = SETTINGS | {"pretrain": str(CLINIC), "allow_seen": True}
    flags = [f"--set={name}={value}" for name, value in settings.items()]
    out, model = str(tmp_path / "out"), tmp_path / "model"
    assert (
        main(["sweep", "demo", "--out", out, "--configs=1", "--seeds=1", "--no-mlflow", ONE_WORKER, *flags])
        == 0
    )
    assert "Warning: pre-training has seen clinic" in capsys.readouterr().out
    results = Results(out)
    assert {id.fold for id, trial in results.trials.items() if trial.metrics["test_domain_seen"]} == {
        "clinic"
    }
    assert "has seen clinic" in caveats.warnings(results)[0]
    assert main(["best", out, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["seen_in_pretraining"] == ["clinic"]

    assert main(["export", out, "--to", str(model)]) == 0
    assert json.loads((model / "provenance.json").read_bytes())["sweep"]["seen_in_pretraining"] == ["clinic"]
    shutil.rmtree(stages.stage_path("pretrained"))
    found = Tagger.load(model).adapt(labels=["city"]).tag("We flew to Paris.", threshold=0)
    assert {entity.label for entity in found} == {"city"}
    (model / "pretrained.safetensors").write_bytes(b"damaged")
    with pytest.raises(UserError, match=r"pretrained\.safetensors is missing or damaged"):
        Tagger.load(model)
