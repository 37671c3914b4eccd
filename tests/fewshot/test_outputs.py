"""What a trial leaves besides its scores: predictions, and metrics of the user's own."""

import pytest

from tests.tiny import TRIAL
from tldt import UserError, custom
from tldt.core.metrics import collecting, with_logged
from tldt.export.predictions import _by_seqeval, _episodes
from tldt.fewshot.study import FewShotStudy
from tldt.model.emissions import EMISSIONS
from tldt.model.transitions import TRANSITIONS


def run(**parameters):
    study = FewShotStudy(benchmark="sample")
    study.prepare(config := study.resolve(TRIAL | parameters))
    return study.run(config, "clinic", 0), study.tested(config, "clinic")


@pytest.mark.parametrize(
    "parameters",
    [{}, {"training": "staged", "staged_updates": 6}, {"ways": 2}, {"system": "span_ner"}],
    ids=str,
)
def test_seqeval_gives_the_trials_score_from_its_predictions(parameters):
    outcome, tested = run(**parameters)
    episodes = _episodes(tested, outcome.details["predictions"])
    assert 0 < _by_seqeval(episodes, is_pooled=tested.is_pooled) == pytest.approx(outcome.metrics["test_f1"])


def test_every_built_in_part_can_be_subclassed():
    built_in = {
        each for each in (*EMISSIONS.values(), *TRANSITIONS.values()) if each.__module__.startswith("tldt.")
    }
    assert built_in <= {getattr(custom, name) for name in custom.__all__}


@pytest.mark.parametrize("more", [{}, {"training": "staged", "staged_updates": 6}], ids=["joint", "staged"])
def test_an_emissions_metric_is_kept_for_each_split(monkeypatch, more):
    def fit(self, support, plain=custom.WarmProtoZero.fit):
        custom.log_metric("types", len(support.tag_set.types))
        return plain(self, support)

    monkeypatch.setattr(custom.WarmProtoZero, "fit", fit)
    outcome, _ = run(clip=4.0, **more)  # No other test has built this backbone.
    assert outcome.metrics["test_types"] == len(outcome.per_type["test"])
    assert outcome.metrics["validation_types"] == len(outcome.per_type["validation"])
    assert outcome.metrics["training_types"] > 0


def test_a_metric_is_a_mean_of_numbers_under_a_free_name():
    custom.log_metric("outside a trial", "is ignored")
    with collecting(logged := {}):
        custom.log_metric("f1", 1), custom.log_metric("f1", 4)
        with pytest.raises(UserError, match="takes one number"):
            custom.log_metric("size", [1, 2])
    assert with_logged({"test_f1": 9}, logged) == {"test_f1": 9, "f1": 2.5}
    with pytest.raises(UserError, match="already has a metric 'test_f1'"):
        with_logged({"test_f1": 9}, logged, "test_")
