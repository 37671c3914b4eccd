"""What a few-shot trial will take. A few real updates and episodes are timed, on random word vectors."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

import torch

from tldt.core import Cost
from tldt.data.corpora.benchmark import Domain
from tldt.data.episodes.k_shot import Episode
from tldt.data.text import Words, types_of
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.backbone import backbone_of, record, training_episodes
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.learner import Learner
from tldt.fewshot.smoke_test import on_random_vectors
from tldt.fewshot.staged import new_learner, tagged, train_on
from tldt.model.encoder.costs import encoder_cost, pieces_in
from tldt.model.encoder.devices import one_thread
from tldt.model.staged.recording import Recording
from tldt.model.systems.base import words_of
from tldt.model.systems.tuning import BATCH, update_count
from tldt.model.training.loop import every

_TIMED_EPISODES = 2
_TIMED_QUERIES = 100
_BYTES_PER_SCORE = 2.4


def trial_cost(
    learner: Learner, domains: Sequence[Domain], validation: Sequence[Episode], test: Sequence[Episode]
) -> Cost:
    """Estimate the cost of a joint trial, if no check ends its training early."""
    checks = -(-learner.config.updates // learner.config.check_every)
    return _cost(
        learner, domains, [(checks, validation[: learner.config.check_episodes]), (1, validation), (1, test)]
    )


def backbone_cost(
    learner: Learner, domains: Sequence[Domain], scored: Mapping[str, Sequence[Episode]]
) -> Cost:
    """Estimate a backbone's cost, whose `disk` is that of its recording."""
    recorded = [training_episodes(learner.config, domains, 0), *scored.values()]
    config, passes = learner.config, [(1, each) for each in recorded]
    if config.crf.keep_best:
        passes.append((1 + len(every(config.check_every, config.updates)), scored["checks"]))
    cost = _cost(replace(learner, config=backbone_of(config)), domains, passes)
    sizes = (
        (sum(len(s.words) for s in e.support + e.queries), len(types_of(e.support)))
        for row in recorded
        for e in row
    )
    return replace(cost, disk=sum(_BYTES_PER_SCORE * words * (2 * types + 4) for words, types in sizes))


def staged_cost(learner: Learner, domains: Sequence[Domain], scored: Mapping[str, Sequence[Episode]]) -> Cost:
    """Estimate the cost of a staged trial, without its backbone."""
    config, updates = learner.config, learner.config.crf.staged_updates
    system, _ = on_random_vectors(replace(learner, config=backbone_of(config)), domains)
    transitions, seconds = new_learner(config, 0), 0.0
    sample = record(system, training_episodes(config.but(staged_updates=3 * len(domains)), domains, 0))
    with one_thread():
        train_on(transitions, sample)  # The first run may compile the kernels.
        seconds += _seconds(lambda: train_on(transitions, sample)) / len(sample) * updates
        for use, episodes in scored.items():
            key = AnswerKey(episodes[:3])
            recording = Recording({use: record(system, key.episodes)}, {})
            (work := partial(tagged, transitions, recording, use, key))()
            repeats = -(-updates // config.check_every) if use == "checks" else 1
            seconds += repeats * _seconds(work) / len(key.episodes) * len(episodes)
    return Cost(seconds=seconds, gpu_seconds=seconds, memory=50e6)


def _cost(learner: Learner, domains: Sequence[Domain], passes: list[tuple[int, Sequence[Episode]]]) -> Cost:
    """Estimate the cost of training, and of scoring each list of episodes so many times."""
    config = learner.config
    with one_thread():
        seconds = _outside_encoder(learner, domains, passes)
    cached = sum(shard.cost().disk for shard in learner.shards)
    if not config.runs_encoder:
        return Cost(seconds=seconds, gpu_seconds=seconds, memory=cached)

    tuned = config.layer if config.tuned_layers == "all" else config.tuned_layers
    running = tuned if learner.shards else config.layer
    typical = fmean(_pieces(learner, episodes_of(learner.config, each, "validation")[:1]) for each in domains)
    trained = config.updates * config.batch_size * typical
    scored = sum(count * _pieces(learner, episodes) for count, episodes in passes)
    tuning = sum(count * _tuning_passes(learner, each) for count, episodes in passes for each in episodes)
    cost = encoder_cost(
        learner.source,
        config.precision,
        layer_passes=trained * (running + 2 * tuned) + scored * running + tuning,
        layers=config.layer,
        tuned=tuned,
        batch=min(typical, 16_384),
    )
    return replace(
        cost,
        seconds=cost.seconds + seconds,
        gpu_seconds=cost.gpu_seconds + seconds,
        memory=cost.memory + cached,
    )


def _outside_encoder(
    learner: Learner, domains: Sequence[Domain], passes: list[tuple[int, Sequence[Episode]]]
) -> float:
    config = learner.config
    system, trainer = on_random_vectors(learner, domains)
    timed = _seconds(lambda: [trainer.update(index) for index in range(2, 2 + len(domains))])
    total = timed / len(domains) * config.updates * config.batch_size

    def scoring(episodes: Sequence[Episode]) -> float:
        sample = [Episode(each.support, each.queries[:_TIMED_QUERIES]) for each in episodes[:_TIMED_EPISODES]]
        evaluate(system, AnswerKey(sample[:1]))
        with torch.no_grad():
            embedding = _seconds(lambda: system.embedder(_distinct(sample)))
        rest = max(0.0, _seconds(lambda: evaluate(system, AnswerKey(sample))) - embedding)
        shared = pieces_in(_distinct(episodes)) / pieces_in(_distinct(sample))
        return embedding * shared + rest * _size(episodes) / _size(sample)

    return total + sum(count * scoring(episodes) for count, episodes in passes)


def _tuning_passes(learner: Learner, episode: Episode) -> float:
    settings = learner.config.crf
    if not settings.is_on("tune"):
        return 0.0
    batch = BATCH * pieces_in(words_of(episode.support)) / len(episode.support)
    whole = learner.config.layer * pieces_in(words_of(2 * episode.support + episode.queries))
    return whole + 3 * settings.tune_layers * batch * update_count(settings, len(episode.support))


def _pieces(learner: Learner, episodes: Sequence[Episode]) -> float:
    """Count the pieces that the encoder reads for these episodes."""
    alone = pieces_in(_distinct(episodes))
    if not learner.config.is_on("pairwise"):
        return alone
    return alone + sum(
        len(each.queries) * pieces_in(words_of(each.support))
        + len(each.support) * pieces_in(words_of(each.queries))
        for each in episodes
    )


def _distinct(episodes: Sequence[Episode]) -> list[Words]:
    return list({sentence.words for each in episodes for sentence in each.support + each.queries})


def _size(episodes: Sequence[Episode]) -> int:
    return sum(len(each.support) + len(each.queries) for each in episodes)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
