"""Runs a user's own part on one episode of random vectors, so that a mistake shows before a sweep starts."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from tldt.core import UserError
from tldt.data.corpora.benchmark import Domain
from tldt.data.text import Words
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.backbone import backbone_of, record
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.learner import Learner
from tldt.fewshot.staged import new_learner, train_on
from tldt.fewshot.training import Trainer
from tldt.model.systems import System
from tldt.model.training.loop import Schedule, train

_LIBRARIES = (Path(__file__).parents[1], Path(torch.__file__).parents[1], Path(traceback.__file__).parent)


def on_random_vectors(learner: Learner, domains: Sequence[Domain]) -> tuple[System, Trainer]:
    """The learner's system without its encoder, past any warm-up of its training."""
    noise = torch.randn(4096, learner.source.width).half()

    def random_states(sentences: Sequence[Words]) -> list[Tensor]:
        return [noise[torch.randint(len(noise), [len(words)])] for words in sentences]

    brief = learner.config.but(tuned_layers=0, pairwise=False, tune=False, batch_size=1, updates=3)
    bare = Learner(brief, replace(learner.source, pretrained=None), [])
    system, trainer = bare.start(domains, 0, random_states)
    train(trainer, Schedule(2))
    return system.eval(), trainer


def smoke_test(learner: Learner, domains: Sequence[Domain], parts: Sequence[str]) -> None:
    """Try the user's parts. Raises `UserError`, with the line of the user's code if the fault is there."""
    with naming_own_code(parts):
        config, episodes = learner.config, episodes_of(learner.config, domains[0], "validation")[:1]
        if config.is_staged:
            system, _ = on_random_vectors(replace(learner, config=backbone_of(config)), domains)
            train_on(new_learner(config, 0), 3 * record(system, episodes))
        else:
            evaluate(on_random_vectors(learner, domains)[0], AnswerKey(episodes))


@contextmanager
def naming_own_code(parts: Sequence[str]) -> Iterator[None]:
    """Turn any error of the block into a `UserError` that names the parts, and the user's line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if not any(map(Path(each.filename).is_relative_to, _LIBRARIES))]
        where = f" in {own[-1].name}, line {own[-1].lineno} (`{own[-1].line}`)" if own else ""
        cause = error if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        raise UserError(f"{' with '.join(parts)} failed on a first episode{where}: {cause}") from error
