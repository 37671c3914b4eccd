"""A backbone is an encoder, a head and an emission. It is trained beside CDT, and leaves only its scores."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import torch

from tldt.core import UserError
from tldt.core.metrics import Logged, collecting
from tldt.data.episodes.domain import Domain
from tldt.data.episodes.k_shot import Episode
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import EpisodeResults, predictors_for
from tldt.fewshot.learner import Learner
from tldt.fewshot.training import F1
from tldt.model.encoder.devices import actual_precision, device_name
from tldt.model.staged.recording import RecordedEpisode, Recording, Scored
from tldt.model.systems.base import System, lengths_of, words_of
from tldt.model.systems.chain import ChainPredictor
from tldt.model.training.loop import Schedule, every, train_resumably
from tldt.sweep.study import Config

_UNREAD = ("preset", "allow_seen")
# The backbone's own CDT overfits its source domains, and the transitions that follow are trained anew and
# shrunk. So a check takes whichever of these shares of θ suits the weights best.
_SHARES_OF_THETA = (1.0, 0.5, 0.0)


def backbone_of(config: FewShotConfig) -> FewShotConfig:
    """Return the backbone's configuration, with fixed values for all that belongs to the transitions."""
    return config.but(transition="cdt", eta=0.02, shrink=0.0)


def deciding(config: FewShotConfig) -> Config:
    """The parameters on which its backbone depends. Configurations that agree in these share it."""
    unread = _UNREAD if config.crf.keep_best else (*_UNREAD, "check_every", "patience", "keep_best")
    return {name: value for name, value in backbone_of(config).in_effect().items() if name not in unread}


def training_episodes(config: FewShotConfig, domains: Sequence[Domain], seed: int) -> list[Episode]:
    """Draw an episode for each update of the transitions. Their support sets are whole, as in the test."""
    rng, samplers = (
        random.Random(f"recorded {seed}"),
        [d.training_sampler(**config.episode_shape) for d in domains],
    )
    return [sampler.sample(rng) for sampler in islice(cycle(samplers), config.crf.staged_updates)]


def train_backbone(
    learner: Learner, domains: Sequence[Domain], scored: Mapping[str, Sequence[Episode]], seed: int
) -> tuple[System, Recording]:
    """Train a backbone, and record `scored` and episodes of `domains`. It validates on any `checks`."""
    config = backbone_of(learner.config)
    system, trainer = Learner(config, learner.source, learner.shards).start(domains, seed)
    facts: dict[str, Any] = {}
    if config.crf.keep_best and "checks" in scored:
        validators = {F1: partial(_validation_f1, system, AnswerKey(scored["checks"]))}
        checks = [0, *every(config.check_every, config.updates)]
        run = train_resumably(trainer, Schedule(config.updates, validators, checks, config.patience))
        trainer.load_weights(run.best[F1].weights)
        facts = {"update": run.best[F1].update, "checks": run.best[F1].checks}
    else:
        run = train_resumably(trainer, Schedule(config.updates))
    episodes = {"training": training_episodes(config, domains, seed), **scored}
    recorded, logged = {}, {use: Logged() for use in episodes}
    for use, each in episodes.items():
        with collecting(logged[use]):
            recorded[use] = record(system, each)
    logged["training"] = trainer.logged
    device, shards = system.embedder.device, learner.shards
    facts |= {"device": device_name(device), "loss": run.loss_curve(), "logged": logged}
    facts["precision"] = shards[0].part.precision if shards else actual_precision(config.precision, device)
    return system, Recording(recorded, facts)


def write_backbone(
    learner: Learner,
    domains: Sequence[Domain],
    scored: Mapping[str, Sequence[Episode]],
    seed: int,
    path: Path,
) -> None:
    """Builds the stage."""
    train_backbone(learner, domains, scored, seed)[1].write(path)


@torch.no_grad()
def record(system: System, episodes: Sequence[Episode]) -> list[RecordedEpisode]:
    """Record the system's scores for each episode's support and queries."""
    recorded = []
    for episode, predictor in _adapted(system, episodes):
        words, tag_set, own = words_of(episode.queries), predictor.tag_set, predictor.support_loss
        assert own is not None
        support = Scored.of(own.emissions, own.support.tags, own.support.lengths)
        queries = Scored.of(predictor.emissions(words), tag_set.encode(episode.queries), lengths_of(words))
        recorded.append(RecordedEpisode(tag_set.types, support, queries))
    return recorded


@torch.no_grad()
@collecting({})  # The trials log their own validation.
def _validation_f1(system: System, key: AnswerKey) -> float:
    tags: dict[float, list[list[list[str]]]] = {share: [] for share in _SHARES_OF_THETA}
    for episode, predictor in _adapted(system, key.episodes):
        words = words_of(episode.queries)
        scored = replace(predictor, emissions=partial(_same, predictor.emissions(words)))
        for share, rows in tags.items():
            rows.append(replace(scored, theta=share * predictor.theta).tag(words))
    return max(EpisodeResults(key, key.of_tags(rows), []).f1 for rows in tags.values())


def _same(scores: torch.Tensor, _: object) -> torch.Tensor:
    return scores


def _adapted(system: System, episodes: Sequence[Episode]) -> Iterator[tuple[Episode, ChainPredictor]]:
    for episode, predictor in zip(episodes, predictors_for(system, episodes), strict=True):
        if not isinstance(predictor, ChainPredictor) or predictor.support_loss is None:
            raise UserError(f"{type(system).__name__} does not tag as CrfTagger does: use training=joint")
        yield episode, predictor
