"""Meta-training on episodes, keeping the checkpoint that validates best."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean

import torch

from tldt.data.benchmark import Domain
from tldt.data.episodes import Episode, sample_support, shuffled
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import evaluate
from tldt.model.systems import System
from tldt.model.systems.base import words_of
from tldt.model.transitions import Transition
from tldt.model.transitions.fixed_rule import STEP_CHOICES, Descent

_CALIBRATION_SENTENCES = 200
_UPDATES_PER_LOSS_POINT = 10


@dataclass
class History:
    loss: list[tuple[int, float]] = field(default_factory=list)
    validation_f1: list[tuple[int, float]] = field(default_factory=list)
    best_update: int = 0


class Trainer:
    def __init__(self, system: System, config: FewShotConfig, domains: Sequence[Domain], seed: int) -> None:
        self.history = History()
        self._system, self._config = system, config
        self._rng = random.Random(f"training {seed}")
        samplers = [domain.training_sampler(shots=config.shots, queries=config.queries) for domain in domains]
        self._samplers = cycle(samplers)
        self._transitions = [module for module in system.modules() if isinstance(module, Transition)]
        share = max((transition.warm_up_share for transition in self._transitions), default=0.0)
        self._warm_up = round(share * config.updates)
        self._updates = 0
        self._losses: list[float] = []

        system.eval()
        sample = []
        for domain in domains:
            sample += list(shuffled(domain.training_sentences(), self._rng))[:_CALIBRATION_SENTENCES]
        system.embedder.calibrate(words_of(sample))
        groups = system.parameter_groups()
        self._parameters = [parameter for group in groups for parameter in group["params"]]
        self._optimiser = torch.optim.Adam(groups, fused=True)

    def train_until(self, update: int) -> None:
        self._system.train()
        while self._updates < update:
            self._set_warming_up()
            self._update()
        self._set_warming_up()
        self._system.eval()

    def train_with_validation(self, episodes: Sequence[Episode]) -> None:
        """Leaves the system at its best checkpoint."""
        config, history = self._config, self.history
        best_f1, best_state, stale = -math.inf, {}, 0
        while self._updates < config.updates and stale < config.patience:
            self.train_until(min(self._updates + config.check_every, config.updates))
            f1 = evaluate(self._system, episodes[: config.check_episodes]).f1
            history.validation_f1.append((self._updates, f1))
            if self._updates <= self._warm_up:
                continue
            stale += 1
            if f1 > best_f1:
                best_f1, best_state, stale = f1, self._system.learned_state(), 0
                history.best_update = self._updates
        self._system.load_state_dict(best_state, strict=False)

    def choose_steps(self, episodes: Sequence[Episode]) -> int | None:
        """For `steps="best"`: fix the number of test-time steps at the one that validates best."""
        rule = next((module for module in self._transitions if isinstance(module, Descent)), None)
        if rule is None or self._config.steps != "best":
            return None

        def f1_with(steps: int) -> float:
            rule.steps.fill_(steps)
            return evaluate(self._system, episodes).f1

        best = max(STEP_CHOICES, key=f1_with)
        rule.steps.fill_(best)
        return best

    def _set_warming_up(self) -> None:
        for transition in self._transitions:
            transition.warming_up = self._updates < self._warm_up

    def _next_episode(self) -> Episode:
        episode = next(self._samplers).sample(self._rng)
        if self._config.thin_support:
            return Episode(sample_support(episode.support, 1, self._rng), episode.queries)
        return episode

    def _update(self) -> None:
        config = self._config
        self._optimiser.zero_grad()
        for _ in range(config.batch_size):
            loss = self._system.loss(self._next_episode())
            (loss / config.batch_size).backward()
            self._losses.append(loss.item())
        norm = torch.nn.utils.clip_grad_norm_(self._parameters, config.clip).item()
        self._updates += 1
        if not math.isfinite(norm + sum(self._losses)):
            raise FloatingPointError(
                f"diverged: the loss or its gradient is not finite at update {self._updates}"
            )
        self._optimiser.step()
        if self._updates % _UPDATES_PER_LOSS_POINT == 0 or self._updates == config.updates:
            self.history.loss.append((self._updates, fmean(self._losses)))
            self._losses.clear()
