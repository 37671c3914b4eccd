"""One trial: train on a fold's source domains, choose on its validation domain, score its test domain."""

from collections.abc import Sequence

import torch

from tldt.data.benchmark import Benchmark, Domain, Fold
from tldt.data.domain import Split
from tldt.data.episodes import Episode
from tldt.fewshot import diagnostics
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.training import Trainer
from tldt.model.building import build_system
from tldt.model.devices import device_name
from tldt.model.embedder import FrozenStates
from tldt.model.source import EncoderSource
from tldt.model.systems import System
from tldt.sweep.study import Outcome


def start_training(
    config: FewShotConfig,
    domains: Sequence[Domain],
    source: EncoderSource,
    cache: FrozenStates | None,
    seed: int,
) -> tuple[System, Trainer]:
    torch.manual_seed(seed)
    types = sorted({label for domain in domains for label in domain.types})
    system = build_system(config, source, source_types=types, cache=cache)
    return system, Trainer(system, config, domains, seed)


def episodes_of(domain: Domain, split: Split, config: FewShotConfig) -> list[Episode]:
    return domain.episodes(split, shots=config.shots, queries=config.queries, count=config.episodes)


def run_trial(
    config: FewShotConfig,
    benchmark: Benchmark,
    fold: Fold,
    seed: int,
    *,
    source: EncoderSource,
    cache: FrozenStates | None,
) -> Outcome:
    domains = benchmark.domains
    system, trainer = start_training(config, [domains[name] for name in fold.train], source, cache, seed)
    validation = episodes_of(domains[fold.validation], "validation", config)
    trainer.train_with_validation(validation)
    choices = {"best_update": trainer.history.best_update, "best_steps": trainer.choose_steps(validation)}

    results = {
        "validation": evaluate(system, validation),
        "test": evaluate(system, episodes_of(domains[fold.test], "test", config)),
    }
    metrics = {
        f"{split}_{name}": value for split, r in results.items() for name, value in r.metrics().items()
    }
    return Outcome(
        metrics=metrics | {name: value for name, value in choices.items() if value is not None},
        device=device_name(system.embedder.device),
        curves={"training_loss": trainer.history.loss, "checkpoint_f1": trainer.history.validation_f1},
        per_type={split: result.f1_by_type() for split, result in results.items()},
        episode_f1={split: [counts.f1 for counts in result.totals] for split, result in results.items()},
        details={
            "counts": {
                split: [{label: list(counts) for label, counts in row.items()} for row in result.counts]
                for split, result in results.items()
            },
            "transitions": diagnostics.transitions(results["test"]),
            "errors": diagnostics.errors(results["test"]),
        },
    )
