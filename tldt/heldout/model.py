"""Turns the result of pre-training into a model folder, calibrated on domains that it left out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch

from tldt.model.decoding.selection import Calibration
from tldt.model.encoder.source import EncoderSource
from tldt.model.systems.base import System, words_of
from tldt.model.systems.building import build_system, inherited_state
from tldt.model.systems.calibration import Judgement, fit_calibration
from tldt.model.systems.settings import ModelSettings
from tldt.pretraining.held_out import DRAWS, SHOTS, NewDomain
from tldt.tagging.folder import write_model
from tldt.tagging.loading import described

CALIBRATION_QUERIES = 100


def system_of(settings: ModelSettings, source: EncoderSource) -> System:
    """Build the system as pre-training left it."""
    return build_system(settings, source, source_types=(), cache=None)


def write_pretrained(target: Path, settings: ModelSettings, source: EncoderSource, **facts: Any) -> None:
    """What pre-training learned is stored once. The weights file holds only what it kept still."""
    inherited = inherited_state(system := system_of(settings, source), source)
    weights = {name: value for name, value in system.learned_state().items() if name not in inherited}
    write_model(target, weights, source, described(system.settings, source_types=[], **facts))


def calibrate(system: System, domains: Iterable[NewDomain]) -> dict[str, Calibration]:
    """Fit a line for each way of adapting, on dense and on sparse text together."""
    judged: dict[str, list[Judgement]] = {"names": [], "examples": [], "tuned": []}
    for domain in domains:
        with torch.no_grad(), system.embedder.remembering(words_of(domain.queries)):
            for view, amount in ((domain, {"shots": SHOTS}), (domain.sparse(), {"sentences": 20})):
                judged["names"] += view.judged(system, ())
                for few in (view.examples(**amount, draw=draw) for draw in range(DRAWS)):
                    judged["examples"] += view.judged(system, few)
                    judged["tuned"] += view.judged(system, few, tune=True)
    return {way: fit_calibration(pairs) for way, pairs in judged.items()}
