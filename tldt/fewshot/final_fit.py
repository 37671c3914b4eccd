"""The model that is exported: one more fit, on all domains, and how to load it again."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median_high, mode

from tldt.data.benchmark import Domain
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.trial import start_training
from tldt.model.building import build_system
from tldt.model.embedder import FrozenStates
from tldt.model.source import EncoderSource
from tldt.model.systems import System
from tldt.tagging.folder import ModelFolder, write_model


def fit_and_write(
    config: FewShotConfig,
    domains: Sequence[Domain],
    metrics: Sequence[Mapping[str, float]],
    path: Path,
    *,
    source: EncoderSource,
    cache: FrozenStates | None,
) -> None:
    """No domain is left to validate, so the sweep's own validation choices stand in."""
    if config.steps == "best" and "best_steps" in metrics[0]:
        config = config.model_copy(update={"steps": int(mode(trial["best_steps"] for trial in metrics))})
    updates = int(median_high(trial["best_update"] for trial in metrics))
    system, trainer = start_training(config, domains, source, cache, seed=0)
    trainer.train_until(updates)
    facts = {
        "source_types": system.source_types,
        "final_fit": {"domains": [domain.name for domain in domains], "updates": updates, "seed": 0},
    }
    write_model(path, system.learned_state(), source, facts)


def load(config: FewShotConfig, folder: ModelFolder) -> System:
    system = build_system(config, folder.encoder(), source_types=folder.manifest["source_types"], cache=None)
    folder.load_into(system, set(system.learned_state()))
    return system
