"""Recognises the data hashes of earlier releases. That takes the data, so it cannot be done on reading."""

import json
from collections.abc import Mapping
from typing import Any

from tldt.core import digest
from tldt.migrations.parameters import PREFIX
from tldt.migrations.script_slices import relevant_source

_READY_MODEL = {"encoder": "sentence-transformers/all-mpnet-base-v2", "layer": 9, "pooling": "mean"}
_READY_MODEL |= {"standardise": True, "emission": "named", "constrained": True, "transition": "none"}


def released_hash(study: Any, config: Mapping[str, Any]) -> str:
    """The data hash that commit e17a613 would give a prepared configuration, with today's files."""
    if not hasattr(study, "chosen_code"):
        return study.data_hash(config)
    if study.kind == "own":
        return digest([*study.inputs(config)[:2], _READY_MODEL])
    more = [*_slices(study, config), *_corrections(study, config)]
    return digest([*study.inputs(config), *more]) if more else study.data_hash(config)


def _slices(study: Any, config: Mapping[str, Any]) -> list[str]:
    """A user's part entered it as some of the statements of its script, and the modules that they import."""
    slices = []
    for name, origin in sorted(study.chosen_code(config).items()):
        if name != study.name:
            used = origin.beside(relevant := relevant_source(origin.source, origin.class_name))
            slices.append(relevant + (digest(used) if used else ""))
    return slices


def _corrections(study: Any, config: Mapping[str, Any]) -> list[str]:
    """Commit 0337894 scored three kinds of encoder wrongly. These words tell the right scores apart."""
    if "encoder" not in config:
        return []
    encoder = json.loads((study.source(config["encoder"]).folder() / "config.json").read_bytes())
    names = ("tuned_layers", "layer", "pairwise")
    tuned, layer, pairwise = (config.get(name, config.get(PREFIX + name, 0)) for name in names)
    is_partly_tuned, kind = tuned not in (0, layer, "all"), encoder.get("model_type")
    has_convolution = kind == "deberta-v2" and encoder.get("conv_kernel_size", 0) > 0
    applies = {
        "needs spaces": kind == "modernbert",
        "convolution": has_convolution and is_partly_tuned and not pairwise and tuned == layer - 1,
        "shared layer": kind == "albert" and is_partly_tuned and pairwise,
    }
    return [word for word, holds in applies.items() if holds]
