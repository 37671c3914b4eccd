"""What running an encoder costs, from its shape and this processor's speed at matrix products."""

import json
import time
from collections.abc import Iterable
from functools import cache

import torch

from tldt.core import Cost
from tldt.data.text import Words
from tldt.model.encoder.devices import CPU, Precision, actual_precision, one_thread
from tldt.model.encoder.network import MOST_ACTIVATIONS
from tldt.model.encoder.source import EncoderSource

# What one worker's updates reach on an H200. Python sets that pace, so it says little about the card.
GPU_FLOPS = 15e12
# The share of an encoder's time that goes to its matrix products.
_IN_PRODUCTS = 0.75
_PIECES_PER_WORD = 1.35
_VOCABULARY = 50_000
_ACTIVATION_BYTES = 50
_CUDA_CONTEXT = 1e9


def pieces_in(sentences: Iterable[Words]) -> float:
    """Roughly, without loading a tokenizer."""
    return sum(_PIECES_PER_WORD * len(words) + 2 for words in sentences)


def encoder_cost(
    source: EncoderSource,
    precision: Precision,
    *,
    layer_passes: float,
    layers: int,
    tuned: int = 0,
    batch: float = 0,
) -> Cost:
    """`layer_passes` counts pieces times layers, a backward pass as two. `batch` pieces train at once."""
    per_layer = 12 * source.width**2
    flops = 2 * per_layer * layer_passes
    # A tuned weight also has a gradient, Adam's two moments and a copy of its best value.
    weights = 4 * (_VOCABULARY * source.width + per_layer * (layers + 4 * tuned))
    return Cost(
        seconds=flops / _flops_per_second(source.width, actual_precision(precision, CPU)) / _IN_PRODUCTS,
        gpu_seconds=flops / GPU_FLOPS,
        memory=weights + _ACTIVATION_BYTES * batch * tuned * source.width,
        disk=4 * 4 * per_layer * tuned,
    )


def most_gpu_memory(source: EncoderSource) -> float:
    """Bound the bytes that a worker takes on a GPU, however much of this encoder it tunes."""
    config = json.loads((source.folder() / "config.json").read_text(encoding="utf-8"))
    weights = config.get("vocab_size", _VOCABULARY) * source.width + 12 * source.width**2 * source.layers
    # Each has a gradient, Adam's two moments, a best value, and copies that come and go.
    return 6 * 4 * weights + _ACTIVATION_BYTES * MOST_ACTIVATIONS + _CUDA_CONTEXT


@cache
def _flops_per_second(width: int, precision: Precision) -> float:
    dtype = torch.bfloat16 if precision == "bf16" else torch.float32
    rows, weights = torch.ones(512, width, dtype=dtype), torch.ones(4 * width, width, dtype=dtype)
    times = []
    with one_thread():
        for _ in range(5):
            start = time.process_time()
            torch.nn.functional.linear(rows, weights)
            times.append(time.process_time() - start)
    return 2 * 512 * 4 * width**2 / max(min(times), 1e-6)
