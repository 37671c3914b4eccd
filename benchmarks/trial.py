"""A default TLDT trial against one that uses pytorch-crf with autograd.

`ratio` gives both the same cached vectors, as a competent user would keep them. `uncached_ratio` is against
encoding each episode anew. `first_trial_ratio` is that again, with our side paying for the whole cache.
"""

import os
import tempfile
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import torch
from harness import make_parser, seconds, show
from plain import PlainEncoder, PlainLabelling, plain_decode

from tldt.core.stages import ensure
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.episodes import episodes_of, validation_episodes
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.learner import Learner
from tldt.fewshot.study import FewShotStudy
from tldt.model.training.loop import Schedule, train
from tldt.sweep.study import Config

# A whole trial is `SCALE` times this: 200 episodes that train and 300 that are scored.
CONFIG: Config = {"preset": "fast", "spare_domains": 0, "updates": 4, "episodes": 3}
SCALE = 50


def short_trial(
    study: FewShotStudy, *, plain_crf: bool = False, encoder: PlainEncoder | None = None
) -> tuple[float, float, list[float]]:
    """Run a short trial, and return its time, its mean training loss and its scores."""
    learner = study.learner(CONFIG)
    benchmark = study.data(learner.config)
    fold = benchmark.folds[0]
    domains = [benchmark.domains[name] for name in fold.train]
    system, trainer = learner.start(domains, seed=0)
    splits = [
        validation_episodes(learner.config, [benchmark.domains[name] for name in fold.validators]),
        episodes_of(learner.config, benchmark.domains[fold.test], "test"),
    ]
    scores: list[float] = []
    curve: list[tuple[int, float]] = []

    def work() -> None:
        curve.extend(train(trainer, Schedule(learner.config.updates)).loss_curve())
        scores.extend(evaluate(system, AnswerKey(episodes)).f1 for episodes in splits)

    with ExitStack() as stack:
        if encoder is not None:
            stack.enter_context(patch.object(system.embedder, "cache", encoder))
            stack.enter_context(patch.object(system.embedder, "remembering", nullcontext))
        if plain_crf:
            stack.enter_context(patch("tldt.model.transitions.base.Labelling", PlainLabelling))
            stack.enter_context(patch("tldt.model.systems.crf_tagger.Labelling", PlainLabelling))
            stack.enter_context(patch("tldt.model.crf.decode", plain_decode))
        return seconds(work), curve[-1][1], scores


def encoding_seconds(learner: Learner) -> float:
    """Estimate the time to encode the whole cache, from a sample of each shard."""
    total = 0.0
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, TLDT_CACHE=empty):
        ensure(replace(learner.shards[0], sentences=(("warm",),)).stage)
        for shard in learner.shards:
            sample = replace(shard, sentences=shard.sentences[::20])
            share = sum(map(len, sample.sentences)) / sum(map(len, shard.sentences))
            total += seconds(partial(ensure, sample.stage)) / share
    return total


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    study = FewShotStudy(benchmark="open", data_dir=arguments.data_dir)
    learner = study.learner(CONFIG)
    _, loss, scores = short_trial(study)
    fast = median(short_trial(study)[0] for _ in range(5))
    cached = median(short_trial(study, plain_crf=True)[0] for _ in range(3))
    encoder = PlainEncoder(learner.source, learner.config.layer, learner.config.precision)
    encoding = encoding_seconds(learner)
    slow, plain_loss, plain_scores = short_trial(study, plain_crf=True, encoder=encoder)
    torch.testing.assert_close(loss, plain_loss, rtol=2e-2, atol=0)
    result = {
        "ratio": round(cached / fast, 1),
        "uncached_ratio": round(slow / fast, 1),
        "first_trial_ratio": round(SCALE * slow / (SCALE * fast + encoding), 1),
        "loss": [loss, plain_loss],
        "f1": [scores, plain_scores],
    }
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
