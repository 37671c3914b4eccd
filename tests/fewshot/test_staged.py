"""Staged trials: what shares a backbone, what a trial reads, and what its export does."""

import random

import numpy as np
import pytest
import torch

from tests.tiny import TRIAL
from tldt import Tagger
from tldt.core import stages
from tldt.core.checkpoints import Checkpoint
from tldt.data.episodes.k_shot import Episode
from tldt.data.scoring.counts import count_matches
from tldt.data.text import Sentence, as_io, spans, tags_of
from tldt.fewshot import diagnostics, staged
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.backbone import train_backbone
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.evaluation import CALIBRATION, EpisodeResults, evaluate
from tldt.fewshot.learner import BACKBONE_UPDATE
from tldt.fewshot.study import FewShotStudy
from tldt.model.emissions import EMISSIONS
from tldt.model.parts.tagset import TagSet
from tldt.model.staged.recording import Recording
from tldt.model.transitions import TRANSITIONS
from tldt.tagging.config_file import ConfigFile
from tldt.tagging.folder import set_config

STAGED = TRIAL | {"training": "staged", "staged_updates": 12, "precision": "fp32"}


@pytest.fixture(scope="module")
def study():
    return FewShotStudy(benchmark="sample")


def prepared(study, **changes):
    study.prepare(config := study.resolve(STAGED | changes))
    return config


def test_a_backbone_is_shared_by_all_that_differ_only_in_their_transitions(study):
    def name(fold="clinic", seed=0, **changes):
        return study.trial_stage(prepared(study, **changes), fold, seed).name

    same = [{"J": 5, "delta": 0.1}, {"eta": 0.5, "alpha": 0.01}, {"transition": "lur"}, {"shrink": 0.5}]
    assert {name(**changes) for changes in same} == {name()}
    other = [
        {"emission": "mnet"},
        {"tuned_layers": 1},
        {"tuned_layers": 1, "encoder_rate": 0.1},
        {"updates": 5},
    ]
    other += [{"episodes": 3}, {"staged_updates": 9}, {"precision": "bf16"}, {"fold": "travel"}, {"seed": 1}]
    assert len({name(), *(name(**changes) for changes in other)}) == 1 + len(other)
    assert study.trial_stage(prepared(study, training="joint"), "clinic", 0) is None


def test_every_backbone_is_kept_and_only_one_that_runs_its_encoder_wants_a_gpu(study):
    for tuned in (0, 1):
        stage = study.trial_stage(config := prepared(study, tuned_layers=tuned), "clinic", 0)
        assert (stage.gpu, bool(stage.kept_as), study.needs_gpu(config)) == (tuned, True, False)


@pytest.mark.parametrize(
    "changes",
    [
        *({"transition": name} for name in TRANSITIONS),
        *({"emission": name} for name in EMISSIONS),
        *({"transition": "cdt_adapt", "steps": "best"}, {"ways": 2, "shots": 1}, {"tuned_layers": 1}),
    ],
    ids=str,
)
def test_a_trial_reads_no_vector_and_gives_what_a_joint_one_gives(study, changes, monkeypatch):
    joint = study.run(prepared(study, **changes, training="joint"), "clinic", 0)
    stages.ensure(study.trial_stage(config := prepared(study, **changes), "clinic", 0))
    monkeypatch.setattr("tldt.fewshot.learner.build_system", None)
    outcome = study.run(config, "clinic", 0)
    assert outcome == study.run(config, "clinic", 0)
    for part in ("metrics", "curves", "details"):
        own = {*CALIBRATION, BACKBONE_UPDATE, "backbone_f1"}
        assert getattr(outcome, part).keys() - own == getattr(joint, part).keys() - own
    golds = (
        [{label: c[2] for label, c in row.items() if c[2]} for row in each.details["counts"]["test"]]
        for each in (outcome, joint)
    )
    assert next(golds) == next(golds)
    assert outcome.details["transitions"]["true_counts"] == joint.details["transitions"]["true_counts"]


def test_a_backbone_keeps_the_weights_that_validate_best_and_stops_when_they_no_longer_improve(study):
    # So high a rate soon spoils the head.
    harmed = {"preset": "none", "head_rate": 1.0, "check_every": 3, "patience": 2, "updates": 60}
    outcome = study.run(prepared(study, **harmed), "clinic", 0)
    checks, kept = dict(outcome.curves["backbone_f1"]), outcome.metrics[BACKBONE_UPDATE]
    assert kept == max(checks, key=checks.get) and max(checks) == kept + 2 * 3 < 60
    last = study.run(prepared(study, **harmed, keep_best=False), "clinic", 0)
    assert BACKBONE_UPDATE not in last.metrics
    assert outcome.metrics["validation_f1"] > last.metrics["validation_f1"]


def test_an_export_trains_its_backbone_for_as_long_as_validated_best(study, tmp_path):
    metrics = [{"best_update": 6, BACKBONE_UPDATE: updates} for updates in (0, 6, 12)]
    for name, config, found in (
        ("kept", prepared(study), metrics),
        ("plain", prepared(study, updates=6, keep_best=False), [{"best_update": 6}]),
    ):
        (tmp_path / name).mkdir()
        study.export(config, found, tmp_path / name)
    assert len({(tmp_path / name / "weights.safetensors").read_bytes() for name in ("kept", "plain")}) == 1


def test_a_backbone_goes_on_from_a_checkpoint_to_the_same_bytes(study, tmp_path):
    stage, written = study.trial_stage(prepared(study, tuned_layers=1), "clinic", 0), []
    with Checkpoint(b"", written.append, 0).in_use():
        stage.build(tmp_path / "whole")
    with Checkpoint(written[7], (rest := []).append, 0).in_use():
        stage.build(tmp_path / "resumed")
    assert len(rest) == 5 and (tmp_path / "whole").read_bytes() == (tmp_path / "resumed").read_bytes()


@pytest.mark.parametrize("changes", [{"emission": "mnet", "correlated": True}, {"preset": "none"}], ids=str)
def test_an_export_tags_as_its_transitions_do_on_recorded_scores(study, changes, tmp_path):
    learner = study.learner(config := prepared(study, **changes, eta=0.1))
    study.export(config, [{"best_update": 12}], tmp_path)
    set_config(ConfigFile(parameters=config), tmp_path)
    domains = list(study.data(learner.config).domains.values())
    episodes = episodes_of(learner.config, domains[0], "test")
    recorded = train_backbone(learner, domains, {"test": episodes}, 0)[1].episodes
    staged.train_on(transitions := staged.new_learner(learner.config, 0), recorded["training"])
    assert abs(transitions.scale - 1) > 0.01
    wanted, found = (
        staged.tagged(transitions, Recording(recorded, {}), "test", AnswerKey(episodes)),
        evaluate(Tagger.load(tmp_path).system, AnswerKey(episodes)),
    )
    assert found.f1 == pytest.approx(wanted.f1, abs=1.5)
    torch.testing.assert_close(found.thetas[0][1], wanted.thetas[0][1], atol=0.01, rtol=0)


@pytest.mark.parametrize("is_n_way", [False, True])
def test_scoring_on_arrays_counts_as_the_scorer_does(is_n_way):
    rng, tag_set = random.Random(0), TagSet(("a", "b", "c"))

    def random_tags(length):
        return rng.choices(tag_set.names, [6, *[1] * 6], k=length)

    def sentence():
        tags = tags_of(spans(random_tags(length := rng.randint(1, 7))), length)
        return Sentence(tuple(f"w{rng.random()}" for _ in tags), tags)

    support = (Sentence(("x", "y", "z"), ("B-a", "B-b", "B-c")),)
    episodes = [Episode(support, tuple(sentence() for _ in range(30)), is_n_way) for _ in range(8)]
    tags = [[q.tags if rng.random() < 0.3 else random_tags(len(q.tags)) for q in e.queries] for e in episodes]
    key = AnswerKey(episodes)
    paths = [
        (tag_set.types, np.array([tag_set.names.index(t) for each in row for t in each])) for row in tags
    ]
    np.testing.assert_equal(key.of_paths(paths), found := key.of_tags(tags))
    tags = [[as_io(each) if is_n_way else each for each in row] for row in tags]
    assert key.counts(found) == [
        count_matches([q.tags for q in e.queries], row) for e, row in zip(episodes, tags, strict=True)
    ]


def test_each_kind_of_error_is_found_with_its_example():
    query = Sentence(tuple("abcdefghi"), ("B-x", "O", "B-x", "O", "B-x", "I-x", "O", "O", "B-y"))
    key = AnswerKey([Episode((query,), (query, query))])
    tags = ["O", "O", "B-y", "O", "O", "B-x", "O", "B-x", "B-y"]
    found = diagnostics.errors(EpisodeResults(key, key.of_tags([[tags, query.tags]]), []))
    assert found["kinds"] == dict.fromkeys(("missed", "wrong type", "wrong boundary", "spurious"), 1)
    assert [
        (e["kind"], e["gold"], e["predicted"], e["gold_text"], e["predicted_text"])
        for e in found["commonest"]
    ] == [
        ("missed", "x", None, "a", None),
        ("wrong type", "x", "y", "c", "c"),
        ("wrong boundary", "x", "x", "e f", "f"),
        ("spurious", None, "x", None, "h"),
    ]
    assert diagnostics.errors(EpisodeResults(key, key.gold, [])) == {"kinds": {}, "commonest": []}
    assert EpisodeResults(key, key.of_tags([[["O"] * 9] * 2]), []).f1 == 0
