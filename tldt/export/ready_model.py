"""Builds the ready model: pre-train, calibrate on domains that were held out, then train on those too."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tldt.core import stages
from tldt.fewshot.config import resolve
from tldt.model.encoder.source import EncoderSource, locate
from tldt.model.systems.building import build_system, inherited_state
from tldt.model.systems.calibration import Calibration
from tldt.model.systems.settings import ModelSettings
from tldt.pretraining import recipes
from tldt.pretraining.held_out import NewDomain, new_domains
from tldt.pretraining.mixture import load_mixture
from tldt.pretraining.settings import PretrainingSettings, planned_run
from tldt.sweep.study import Config
from tldt.tagging.config_file import ConfigFile
from tldt.tagging.folder import BASE, set_config, write_model
from tldt.tagging.loading import described

_PARAMETERS: Config = recipes.MODEL | {"transition": "none", "recall_cost": 0.0, "head_rate": 5e-4}
_QUERIES = 60
# Of snips's seven domains only two count, or its short queries would outweigh all other kinds of text.
_CALIBRATED_ON = ("wikigold", "wnut17", "science", "politics", "snips/GetWeather", "snips/PlayMusic")


def build_ready_model(
    target: Path, data_dir: Path | None, *, held_out: bool, progress: Callable[[str, int, int], None]
) -> None:
    """With `held_out`, it stops before the last step, and so can be tested on `recipes.HELD_OUT`."""
    settings = PretrainingSettings(**recipes.MODEL, pretrain=recipes.GENERAL)
    first = planned_run(settings, locate(settings.encoder), data_dir, "auto")
    last = first
    if not held_out:
        mixture = load_mixture(recipes.EVERYTHING, data_dir)
        last = replace(
            first, mixture=mixture, updates=recipes.FURTHER_UPDATES, rate=recipes.FURTHER_RATE, earlier=first
        )
    needed = list(stages.with_inputs([last.stage]).values())
    for label in dict.fromkeys(stage.label for stage in needed):
        group = [stage for stage in needed if stage.label == label]
        for done, stage in enumerate(group):
            progress(label, done, len(group))
            stages.ensure(stage)
        progress(label, len(group), len(group))
    domains = new_domains(
        sorted({name.partition("/")[0] for name in _CALIBRATED_ON}), data_dir, "validation", _QUERIES
    )
    lines = _calibrate(first.result(), [each for each in domains if each.name in _CALIBRATED_ON], progress)
    write_ready_model(target, last.result(), lines)


def write_ready_model(target: Path, source: EncoderSource, lines: dict[str, Calibration]) -> None:
    """What pre-training learned is stored once. The weights file holds only what it kept still."""
    system = build_system(ModelSettings(**_PARAMETERS), source, source_types=(), cache=None)
    inherited = inherited_state(system, source)
    weights = {name: value for name, value in system.learned_state().items() if name not in inherited}
    target.mkdir(parents=True, exist_ok=True)
    facts = {"source_types": [], "script": "Latin", "calibration": lines}
    write_model(target, weights, source, described(system.settings) | facts)
    set_config(ConfigFile(parameters=resolve(_PARAMETERS | {"pretrain": BASE})), target)


def _calibrate(
    source: EncoderSource, domains: Sequence[NewDomain], progress: Callable[[str, int, int], None]
) -> dict[str, Calibration]:
    system = build_system(ModelSettings(**_PARAMETERS), source, source_types=(), cache=None)
    judged: dict[str, list[tuple[float, bool]]] = {"names": [], "examples": [], "tuned": []}
    for done, domain in enumerate(domains, 1):
        few = domain.examples(shots=5)
        judged["names"] += domain.judged(domain.find(system, ()))
        judged["examples"] += domain.judged(domain.find(system, few))
        judged["tuned"] += domain.judged(domain.find(system, few, tune=True))
        progress("Calibrating", done, len(domains))
    return {way: Calibration.fit(*zip(*pairs, strict=True)) for way, pairs in judged.items()}
