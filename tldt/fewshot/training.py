"""Meta-training on episodes, keeping the weights that validate best."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import torch
from torch import Tensor

from tldt.core import checkpoints
from tldt.core.metrics import Logged, collecting
from tldt.data.corpora.benchmark import Domain
from tldt.data.episodes.k_shot import Episode, sample_support, shuffled
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import evaluate
from tldt.model.systems import System
from tldt.model.systems.base import words_of
from tldt.model.systems.learning import backpropagate
from tldt.model.training import snapshots
from tldt.model.training.gradients import clip_gradients, require_finite
from tldt.model.transitions import Transition
from tldt.model.transitions.fixed_rule import STEP_CHOICES, Descent

CALIBRATION_SENTENCES = 200
UPDATES_PER_LOSS_POINT = 10


@dataclass
class TrainingHistory:
    """How far a training run has come."""

    updates: int = 0
    episodes: int = 0
    loss: list[tuple[int, float]] = field(default_factory=list)
    recent_losses: list[float] = field(default_factory=list)
    """Since the last point of `loss`."""
    validation_f1: list[tuple[int, float]] = field(default_factory=list)
    best_update: int = 0
    best_f1: float = -math.inf
    best_state: dict[str, Tensor] = field(default_factory=dict)
    checks_without_gain: int = 0
    logged: Logged = field(default_factory=dict)


def choose_steps(transitions: Sequence[Transition], validate: Callable[[], float]) -> dict[str, float]:
    """For `steps="best"`: fix the number of test-time steps that validates best, and return its metric."""
    rule = next((module for module in transitions if isinstance(module, Descent)), None)
    if rule is None or rule.settings.steps != "best":
        return {}

    def f1_with(steps: int) -> float:
        rule.steps.fill_(steps)
        return validate()

    rule.steps.fill_(best := max(STEP_CHOICES, key=f1_with))
    return {"best_steps": best}


class Trainer:
    """Trains one system on the episodes of some domains, which it takes in turn."""

    def __init__(self, system: System, config: FewShotConfig, domains: Sequence[Domain], seed: int) -> None:
        self.history = TrainingHistory()
        self._system, self._config = system, config
        self._rng = random.Random(f"training {seed}")
        self._samplers = [each.training_sampler(**config.episode_shape) for each in domains]
        self.transitions = [module for module in system.modules() if isinstance(module, Transition)]
        share = max((transition.warm_up_share for transition in self.transitions), default=0.0)
        self._warm_up = round(share * config.updates)

        system.eval()
        sample = []
        for domain in domains:
            sample += list(shuffled(domain.training_sentences(), self._rng))[:CALIBRATION_SENTENCES]
        system.embedder.calibrate(words_of(sample))
        groups = system.parameter_groups()
        self._parameters = [parameter for group in groups for parameter in group["params"]]
        self._optimiser = torch.optim.Adam(groups, fused=True)

    def train_until(self, update: int) -> None:
        """Train without validating."""
        checkpoint = checkpoints.current()
        self._system.train()
        while self.history.updates < update:
            checkpoint.offer(self._snapshot)
            self._set_warming_up()
            with collecting(self.history.logged):
                self._update()
        self._set_warming_up()
        self._system.eval()

    def train_with_validation(self, episodes: Sequence[Episode]) -> None:
        """Goes on from the trial's checkpoint, if it has one, and leaves the system at its best weights."""
        self.resume()
        config, history = self._config, self.history
        while history.updates < config.updates and history.checks_without_gain < config.patience:
            self.train_until(
                min((history.updates // config.check_every + 1) * config.check_every, config.updates)
            )
            f1 = evaluate(self._system, episodes[: config.check_episodes]).f1
            history.validation_f1.append((history.updates, f1))
            if history.updates <= self._warm_up:
                continue
            history.checks_without_gain += 1
            if f1 > history.best_f1:
                history.best_f1, history.best_state = f1, self._system.learned_state()
                history.best_update, history.checks_without_gain = history.updates, 0
        self._system.load_state_dict(history.best_state, strict=False)

    def _set_warming_up(self) -> None:
        for transition in self.transitions:
            transition.warming_up = self.history.updates < self._warm_up

    def _next_episode(self) -> Episode:
        episode = self._samplers[self.history.episodes % len(self._samplers)].sample(self._rng)
        self.history.episodes += 1
        if self._config.thin_support and self._config.shots != 1:
            return Episode(sample_support(episode.support, 1, self._rng), episode.queries)
        return episode

    def _update(self) -> None:
        config, history = self._config, self.history
        self._optimiser.zero_grad()
        losses = backpropagate(self._system, [self._next_episode() for _ in range(config.batch_size)])
        history.recent_losses += losses
        history.updates += 1
        require_finite(clip_gradients(self._parameters, config.clip) + sum(losses), history.updates)
        self._optimiser.step()
        if history.updates % UPDATES_PER_LOSS_POINT == 0 or history.updates == config.updates:
            history.loss.append((history.updates, fmean(history.recent_losses)))
            history.recent_losses.clear()

    def _snapshot(self) -> bytes:
        randomness = self._rng.getstate(), snapshots.random_state(self._system.embedder.device)
        weights = self._system.learned_state()
        return snapshots.pack((vars(self.history), weights, self._optimiser.state_dict(), *randomness))

    def resume(self) -> None:
        """Go on from the checkpoint of the trial or the stage, if it has one."""
        if not (saved := checkpoints.current().saved):
            return
        history, weights, optimiser, python_random, torch_random = snapshots.unpack(saved)
        self.history = TrainingHistory(**history)
        self._system.load_state_dict(weights, strict=False)
        self._optimiser.load_state_dict(optimiser)
        self._rng.setstate(python_random)
        snapshots.set_random_state(torch_random, self._system.embedder.device)
