"""Trials: what they are given, what they choose, and the models that they leave."""

import pytest
from seqeval.metrics import accuracy_score, f1_score

from tests.crosslingual import toy
from tests.crosslingual.toy import FEW_SHOT, FINE_TUNING
from tldt import Tagger
from tldt.cli.sweeps.script import bundled, load_sweep
from tldt.core.checkpoints import Checkpoint
from tldt.core.errors import UserError
from tldt.crosslingual.scores import summarise
from tldt.crosslingual.study import CrossLingualStudy
from tldt.data.text.sentence import Sentence
from tldt.data.text.tags import Span, tags_of
from tldt.tagging.config_file import ConfigFile, write_config


def run(study, parameters):
    config = study.resolve(parameters)
    study.prepare(config)
    return study.run(config, "ur", 0)


def test_resolving_keeps_only_what_has_an_effect(study):
    idle = {"shots": 1, "fewshot.J": 5, "bpe_size": 500, "validate_on": "source"}
    assert study.resolve(idle) == study.resolve({}) == study.resolve(study.resolve({}))
    few = study.resolve(FEW_SHOT | {"epochs": 2, "dropout": 0.5})
    assert few == study.resolve(FEW_SHOT) == study.resolve(few)
    assert few["fewshot.transition"] == "tldt"


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"epocs": 2}, "Did you mean 'epochs'"),
        ({"train": "hi+hi"}, "train='hi\\+hi'"),
        ({"train": "fa"}, "unknown language 'fa'"),
        ({"dropout": 1}, "dropout=1"),
        ({"fewshot.J": 0}, "fewshot.*J=0"),
        ({"view_sentence": "a " * 41}, "view_sentence"),
        (FEW_SHOT | {"train_sentences": 4}, "train_sentences=4"),
        (FEW_SHOT | {"fewshot.layer": 8}, "layer=8 is too deep"),
    ],
)
def test_mistakes_are_refused_before_training(study, parameters, message):
    with pytest.raises(UserError, match=message):
        study.prepare(study.resolve(FINE_TUNING | parameters))


def test_the_sweep_defaults_to_the_budget_of_the_paper():
    sweep = load_sweep(bundled("sweeps") / "urdu_transfer.py")
    study = sweep.study(benchmark=sweep.benchmark)
    configs = {name: study.resolve(arm.fixed) for name, arm in sweep.layered_arms({}).items()}
    budget = {"epochs": 7, "batch_size": 16, "train_sentences": "all", "validate_on": "target"}
    assert configs["indicbert/hi+ar"].items() >= (budget | {"encoder": "ai4bharat/indic-bert"}).items()
    assert "xlmr/ur" in sweep.variant("xlmr").arms.keys() - configs.keys()


def test_scores_are_pooled_over_passes_and_grouped_by_text():
    one, other = Sentence(("a", "b"), ("B-X", "O")), Sentence(("c",), ("B-Y",))
    passes = [[["B-X", "O"], ["B-Y"], ["B-X", "O"]], [["B-X", "I-X"], ["O"], ["B-X", "I-X"]]]
    row = summarise([one, other, one], [False, True, False], passes)
    assert row["counts_by_text"] == [[2, 4, 4], [1, 1, 2]]
    assert row["f1_by_pass"] == [100, 0]
    found = [row["metrics"][f"test_{name}"] for name in ("precision", "recall", "accuracy", "unseen_f1")]
    assert found == pytest.approx([60, 50, 70, 200 / 3])


def test_one_training_gives_each_validation_set_its_own_checkpoint(tmp_path):
    # With the target's validation labels exchanged, its loss rises as the model learns.
    study = CrossLingualStudy(benchmark=toy.benchmark(tmp_path, spoil=["validation"]))
    outcome = run(study, FINE_TUNING | {"train": "twin", "epochs": 6, "patience": 2})
    rows, curves = outcome.details["rows"], outcome.curves
    for name, row in rows.items():
        assert row["epoch"] == min(curves[f"{name}_validation_loss"], key=lambda point: point[1])[0]
    assert rows["target"]["epoch"] + 2 == len(curves["target_validation_loss"]) < 6 == rows["source"]["epoch"]
    metrics = outcome.metrics
    assert metrics["test_f1"] == metrics["target_validated_test_f1"] < metrics["source_validated_test_f1"]


def test_early_stopping_ends_the_training(tmp_path):
    study = CrossLingualStudy(benchmark=toy.benchmark(tmp_path, spoil=["validation"]))
    outcome = run(study, FINE_TUNING | {"epochs": 20, "patience": 1})
    assert outcome.curves["training_loss"][-1][0] == 3 * (outcome.metrics["best_epoch"] + 1) < 60


@pytest.mark.parametrize(
    "parameters",
    [
        FINE_TUNING | {"train": "twin", "validate_on": "source"},
        FEW_SHOT,
        FEW_SHOT | {"fewshot.preset": "none"},
    ],
)
def test_source_validation_reads_no_validation_or_test_label_of_the_target(study, tmp_path, parameters):
    spoilt = CrossLingualStudy(benchmark=toy.benchmark(tmp_path, spoil=["validation", "test"]))
    first, second = run(study, parameters), run(spoilt, parameters)
    chosen = [name for name in first.metrics if name.startswith(("validation", "best"))]
    assert [first.metrics[name] for name in chosen] == [second.metrics[name] for name in chosen]
    assert first.curves["training_loss"] == second.curves["training_loss"]
    assert first.metrics["test_accuracy"] != second.metrics["test_accuracy"]
    assert study.data_hash(study.resolve(parameters)) != spoilt.data_hash(study.resolve(parameters))


def test_supports_hold_no_test_text(study):
    supports = study.method(study.resolve(FEW_SHOT | {"supports": 50})).supports
    given = {sentence for support in supports for sentence in support}
    assert len(given) > 20
    assert given <= set(study.languages.split("ur", "train")) - set(study.languages.test)


def test_divergence_is_an_error(study):
    with pytest.raises(FloatingPointError, match="diverged"):
        run(study, FINE_TUNING | {"learning_rate": 1e30})


@pytest.mark.parametrize(
    "parameters",
    [
        FINE_TUNING | {"epochs": 5},
        FINE_TUNING | {"epochs": 5, "tokenizer": "bpe"},
        FINE_TUNING | {"frozen": True, "learning_rate": 0.05},
        FEW_SHOT | {"supports": 1},
    ],
)
def test_the_exported_model_is_the_one_that_was_scored(study, tmp_path, parameters):
    config, metrics = study.resolve(parameters), run(study, parameters).metrics
    study.export(config, [metrics], tmp_path)
    write_config(
        ConfigFile(study=study.kind, benchmark="gone.yaml", parameters=config), tmp_path / "config.yaml"
    )
    tagger = Tagger.load(tmp_path)
    if config["method"] == "fewshot":
        tagger = tagger.adapt(study.method(config).supports[0])
    test = study.languages.test
    gold, predicted = [list(sentence.tags) for sentence in test], []
    for sentence, entities in zip(test, tagger.tag_many(s.words for s in test), strict=True):
        found = [Span(each.start_token, each.end_token, each.label) for each in entities]
        predicted.append(list(tags_of(found, len(sentence.words))))
    assert tagger.labels == ("LOC", "PER")
    assert 100 * f1_score(gold, predicted) == pytest.approx(metrics["test_f1"])
    assert 100 * f1_score(gold[8:], predicted[8:]) == pytest.approx(metrics["test_unseen_f1"])
    assert accuracy_score(gold, predicted) > 0.6
    if config.get("tokenizer") == "bpe":
        (tmp_path / "tokenizer.json").write_text("{}")
        with pytest.raises(UserError, match=r"tokenizer\.json is missing or damaged"):
            Tagger.load(tmp_path)


def test_fine_tuning_goes_on_from_any_checkpoint_to_the_same_outcome(study):
    settings, written = FINE_TUNING | {"train": "hi"}, []
    with Checkpoint(b"", written.append, 0).in_use():
        whole = run(study, settings)
    assert len(written) == 9
    for update in (3, 7):
        rest = []
        with Checkpoint(written[update], rest.append, 0).in_use():
            assert run(study, settings) == whole
        assert len(rest) == 9 - update
