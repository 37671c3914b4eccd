"""The few-shot method as both studies use it: train a system on some domains, and export it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median, median_high, mode
from typing import Any

import torch
from torch import Tensor

from tldt.core import Stage
from tldt.core.metrics import with_logged
from tldt.data.corpora.benchmark import Domain
from tldt.data.episodes.k_shot import Episode
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import CALIBRATION, calibrate, evaluate, predictors_for
from tldt.fewshot.training import F1, Trainer, choose_steps
from tldt.model.encoder.devices import device_name
from tldt.model.encoder.embedder import FrozenStates
from tldt.model.encoder.features import Shard, open_store
from tldt.model.encoder.source import EncoderSource
from tldt.model.systems import System
from tldt.model.systems.building import build_system
from tldt.model.training.loop import Schedule, every, train_resumably
from tldt.sweep.study import Outcome
from tldt.tagging.folder import write_model
from tldt.tagging.loading import described

BACKBONE_UPDATE = "backbone_update"
"""The metric that says after how many updates a staged trial's backbone validated best."""


@dataclass(frozen=True)
class Learner:
    """One configuration, with its encoder and the shards that hold its sentences."""

    config: FewShotConfig
    source: EncoderSource
    shards: Sequence[Shard]

    def stages(self) -> list[Stage]:
        """All that its trials read."""
        return [*self.source.stages(), *(shard.stage for shard in self.shards)]

    def start(
        self, domains: Sequence[Domain], seed: int, cache: FrozenStates | None = None
    ) -> tuple[System, Trainer]:
        """An untrained system and its trainer. A `cache` takes the place of the shards."""
        cache = cache or (open_store(self.shards) if self.shards else None)
        torch.manual_seed(seed)
        types = sorted({label for domain in domains for label in domain.types})
        system = build_system(self.config, self.source, source_types=types, cache=cache)
        return system, Trainer(system, self.config, domains, seed)

    def train(
        self, domains: Sequence[Domain], validation: Sequence[Episode], seed: int
    ) -> tuple[System, Outcome]:
        """The system that validates best, and an outcome that so far holds only what training chose."""
        system, trainer = self.start(domains, seed)
        config, checked = self.config, validation[: self.config.check_episodes]
        key = AnswerKey(checked)
        validators = {F1: lambda: evaluate(system, key).f1}
        checks = every(config.check_every, config.updates)
        run = train_resumably(
            trainer, Schedule(config.updates, validators, checks, config.patience, trainer.warm_up + 1)
        )
        trainer.load_weights(run.best[F1].weights)
        choices = {
            "best_update": run.best[F1].update,
            **choose_steps(trainer.transitions, lambda: evaluate(system, AnswerKey(validation)).f1),
        }
        choices |= calibrate(predictors_for(system, checked), checked)
        return system, Outcome(
            metrics=with_logged(choices, trainer.logged, "training_"),
            device=device_name(system.embedder.device),
            curves={"training_loss": run.loss_curve(), "checkpoint_f1": run.best[F1].checks},
        )

    def final_fit(self, domains: Sequence[Domain], updates: int) -> dict[str, Tensor]:
        """Return the weights after so many updates, for an export."""
        system, trainer = self.start(domains, seed=0)
        train_resumably(trainer, Schedule(updates))
        return system.learned_state()

    def export(
        self,
        domains: Sequence[Domain],
        metrics: Sequence[Mapping[str, float]],
        path: Path,
        fit: "Callable[[Learner, Sequence[Domain], int], dict[str, Tensor]]" = final_fit,
    ) -> None:
        """Fit once more, and write the model.

        No domain is left to validate, so the choices in the sweep's `metrics` stand in.
        """
        config = self.config
        if "best_steps" in metrics[0]:
            config = config.but(steps=int(mode(trial["best_steps"] for trial in metrics)))
        if BACKBONE_UPDATE in metrics[0]:
            config = config.but(updates=int(median_high(trial[BACKBONE_UPDATE] for trial in metrics)))
        updates = int(median_high(trial["best_update"] for trial in metrics))
        weights = fit(replace(self, config=config), domains, updates)
        facts: dict[str, Any] = {
            "source_types": sorted({label for domain in domains for label in domain.types}),
            "final_fit": {"domains": [domain.name for domain in domains], "updates": updates, "seed": 0},
        }
        if "calibration_slope" in metrics[0]:
            facts["calibration"] = {"examples": [median(t[name] for t in metrics) for name in CALIBRATION]}
        write_model(path, weights, self.source, described(config, **facts))
