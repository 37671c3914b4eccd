"""Adapting returns a value that owns what it changed."""

import pytest
import torch

from tests.tiny import TRIAL
from tldt.core.errors import UserError
from tldt.custom import CrfTagger, Emission, register, setting
from tldt.data.episodes.k_shot import Episode
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.study import FewShotStudy
from tldt.model.emissions import EMISSIONS
from tldt.model.systems import SYSTEMS
from tldt.model.systems.base import words_of


class Tuning(CrfTagger):
    def tune(self, support, descriptions):
        optimiser = torch.optim.Adam(self.embedder.encoder.parameters(), lr=0.01)
        self.train()
        for _ in range(2):
            optimiser.zero_grad()
            self.loss(Episode(support, support)).backward()
            optimiser.step()


class Careless(CrfTagger):
    def fit(self, support, descriptions):
        with torch.no_grad():
            self.log_scale += 1
        return super().fit(support, descriptions)


def started(**settings):
    study = FewShotStudy(benchmark="sample")
    learner = study.learner(study.resolve(TRIAL | settings))
    domain = study.data(learner.config).domains["clinic"]
    return learner.start([domain], seed=0)[0], episodes_of(learner.config, domain, "test")


@torch.no_grad()
def scores(adapted, sentences):
    return adapted.predictor.emissions(sentences)


def test_a_system_that_tunes_layers_scores_an_episode_the_same_alone_and_after_others(monkeypatch):
    monkeypatch.setitem(SYSTEMS, "tuning", Tuning)
    system, episodes = started(system="tuning", tuned_layers=1)
    before, queries = system.learned_state(), words_of(episodes[-1].queries)
    alone = system.adapt(episodes[-1].support)
    expected = scores(alone, queries)
    assert (
        evaluate(system, AnswerKey(episodes)).counts[-1]
        == evaluate(system, AnswerKey(episodes[-1:])).counts[0]
    )
    assert scores(system.adapt(episodes[-1].support), queries).equal(expected)
    assert scores(alone, queries).equal(expected)
    assert all(value.equal(before[name]) for name, value in system.learned_state().items())
    assert any(name.startswith("embedder.encoder") for name in alone.tuned)
    with torch.no_grad():
        assert not system.fit(episodes[-1].support, {}).emissions(queries).allclose(expected, atol=0.01)

    unplanned = [("Nobody", "planned", "this", "sentence")]
    assert scores(system.restore(alone.to_bytes()), unplanned).equal(scores(alone, unplanned))


def test_changing_shared_weights_while_fitting_is_an_error(monkeypatch):
    monkeypatch.setitem(SYSTEMS, "careless", Careless)
    system, episodes = started(system="careless")
    with pytest.raises(UserError, match="`tune`"):
        system.adapt(episodes[0].support)


def test_a_description_takes_the_place_of_a_labels_name():
    system, (episode, *_) = started(emission="ridge", typer="names")
    queries = words_of(episode.queries)
    plain, same, other = (
        scores(system.adapt(episode.support, described), queries)
        for described in ({}, {"drug": "drug"}, {"drug": "a medicine"})
    )
    assert plain.equal(same)
    assert not plain.allclose(other)


def test_a_parts_own_parameter_is_checked_and_stored(monkeypatch):
    study = FewShotStudy(benchmark="sample")

    class Later(EMISSIONS["wpz"]):
        class Settings(Emission.Settings):
            added: float = setting(0.5, "New", le=1)

    monkeypatch.setitem(EMISSIONS, "wpz", Later)
    assert study.resolve({"emission": "wpz"})["added"] == 0.5
    with pytest.raises(UserError, match="added=2"):
        study.resolve({"added": 2})
    with pytest.raises(UserError, match="top level"):
        register("nested")(Later)
