"""Linear layers in 8-bit integers, for processors without bf16.

A few dimensions of an encoder's states are far larger than the rest, and would take all of the range. So each
is centred, and shares its size with the weights, as in SmoothQuant (Xiao et al. 2023). A Hadamard transform
spreads what is left, as in QuaRot (Ashkboos et al. 2024). Each piece is then rounded on a scale of its own,
so that none affects another in its batch.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tldt.core.jit import jit
from tldt.model.encoder.network import Encoder
from tldt.model.encoder.packing import use_product

_PROBE = (
    "Dr. Amara Okafor joined Halden Pharma in Oslo on 3 March 2021 , and left after two years . "
    "play something quiet by the kinks and set an alarm for half past six . "
    "The p53 protein binds DNA , and its loss ( see Table 2 ) is common in tumours of the lung . "
    "Why does list.sort ( ) return None in Python ? Revenue rose 12 % to $ 4.8 million . Thanks !"
)
"""A text that shows how large each dimension tends to be."""
# Without VNNI, a processor adds two products in 16 bits, which larger values would overflow.
_LARGEST_WEIGHT, _LARGEST_INPUT = 90, 182
_LEAST_SIZE = 1e-3
# The transform stops at runs of this many values, which still fill a processor's vectors.
_SHORTEST_RUN = 24

Floats = NDArray[np.float32]


def centre_and_sizes(inputs: Tensor) -> tuple[Tensor, Tensor]:
    """Return each dimension's mean, and its spread plus the usual one, since the sample is small."""
    centre = inputs.mean(dim=0)
    sizes = (inputs - centre).square().mean(dim=0).sqrt()
    return centre, (sizes + sizes.median()).clamp(min=_LEAST_SIZE)


class Product:
    """One linear layer's rounded weights. They never change, so copies of a model share them."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        (centre, sizes), weight = centre_and_sizes(inputs), layer.weight.detach()
        moved = (sizes / weight.square().mean(dim=0).sqrt().clamp(min=_LEAST_SIZE)).sqrt()
        scaled = weight * moved
        scaled /= _spread_rows(scaled.numpy())
        self._steps = scaled.abs().amax(dim=1).clamp(min=1e-12) / _LARGEST_WEIGHT
        rounded = (scaled / self._steps[:, None]).round_()
        self._packed = torch.ops.onednn.qlinear_prepack(rounded.to(torch.int8), None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._before = centre.numpy(), (1 / moved).numpy()
        bias = nn.functional.linear(centre, weight, layer.bias).detach()
        self._after = (rounded.sum(dim=1) * self._steps).numpy(), bias.numpy()

    def __deepcopy__(self, _: dict[int, Any]) -> "Product":
        return self

    def __call__(self, states: Tensor) -> Tensor:
        rows, lows, steps = _round_rows(states.flatten(0, -2).contiguous().numpy(), *self._before)
        weights = (self._packed, self._steps, self._zeros)
        sums = torch.ops.onednn.qlinear_pointwise(
            torch.from_numpy(rows), 1.0, 0, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        _restore_rows(sums.numpy(), lows, steps, *self._after)
        return sums.unflatten(0, states.shape[:-1])


@torch.no_grad()
def quantise(
    encoder: Encoder, make: Callable[[nn.Linear, Tensor], Callable[[Tensor], Tensor]] = Product
) -> None:
    """Have the encoder compute in int8. `make` builds a layer's product from a sample of its inputs."""
    inputs: dict[nn.Linear, list[Tensor]] = {}

    def note(layer: Any, arguments: tuple[Tensor, ...]) -> None:
        inputs.setdefault(layer, []).append(arguments[0].flatten(0, -2))

    hooks = [each.register_forward_pre_hook(note) for each in encoder.modules() if type(each) is nn.Linear]
    encoder([tuple(_PROBE.split())])
    for hook in hooks:
        hook.remove()
    for layer, rows in inputs.items():
        use_product(layer, make(layer, torch.cat(rows)))


@jit(fastmath=True)
def _spread(row: Floats) -> int:
    """Spread a row's values in place. The product of two such rows grows by the number that is returned."""
    run = len(row)
    while run % 2 == 0 and run >= 2 * _SHORTEST_RUN:
        run //= 2
        for start in range(0, len(row), 2 * run):
            left, right = row[start : start + run], row[start + run : start + 2 * run]
            for at in range(run):
                left[at], right[at] = left[at] + right[at], left[at] - right[at]
    return len(row) // run


@jit()
def _spread_rows(rows: Floats) -> int:
    gain = 1
    for index in range(len(rows)):
        gain = _spread(rows[index])
    return gain


@jit(fastmath=True)
def _round_rows(rows: Floats, centre: Floats, factors: Floats) -> tuple[NDArray[np.uint8], Floats, Floats]:
    """Round each row, centred, scaled and spread, as `low + step * byte`."""
    count, width = rows.shape
    rounded, row = np.empty((count, width), np.uint8), np.empty(width, np.float32)
    lows, steps = np.empty(count, np.float32), np.empty(count, np.float32)
    # A float's bits sort as integers do if it is positive, and only integers get vector instructions here.
    bits, extremes = row.view(np.int32), np.empty(2, np.int32)
    for index in range(count):
        given, result = rows[index], rounded[index]
        for at in range(width):
            row[at] = (given[at] - centre[at]) * factors[at]
        _spread(row)
        highest, lowest = np.int32(0), np.int32(0)
        for at in range(width):
            highest, lowest = max(highest, bits[at]), max(lowest, np.int32(bits[at] ^ np.int32(-(2**31))))
        extremes[0], extremes[1] = highest, lowest
        high, depth = extremes.view(np.float32)
        lows[index], steps[index] = -depth, (high + depth + 1e-12) / _LARGEST_INPUT
        gain = np.float32(1) / steps[index]
        for at in range(width):
            result[at] = np.int32((row[at] + depth) * gain + np.float32(0.5))
    return rounded, lows, steps


@jit(fastmath=True)
def _restore_rows(sums: Floats, lows: Floats, steps: Floats, weight_sums: Floats, bias: Floats) -> None:
    for index in range(len(sums)):
        row, low, step = sums[index], lows[index], steps[index]
        for at in range(len(row)):
            row[at] = row[at] * step + low * weight_sums[at] + bias[at]
