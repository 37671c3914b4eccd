"""Linear layers that become int8 operations in an ONNX graph.

They follow `model/encoder/int8.py`. But the inputs alone decide how a dimension is scaled, so that
attention's three layers share one rounding.
"""

from typing import Any

import torch
from torch import Tensor, nn

from tldt.model.encoder.int8 import centre_and_sizes

# Without VNNI, a processor adds two products in 16 bits: 2 * (64 + 64) * 127 fits.
_LARGEST_INPUT, _LARGEST_WEIGHT = 64, 127


class OnnxProduct:
    """One linear layer. In torch it stays exact, and only the exported graph is rounded."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        self._exact = layer.weight.detach(), layer.bias.detach()
        self._centre, sizes = centre_and_sizes(inputs)
        self._factors = sizes.rsqrt()
        scaled = layer.weight / self._factors
        self._steps = scaled.abs().amax(dim=1).clamp(min=1e-12) / _LARGEST_WEIGHT
        self._rounded = (scaled / self._steps[:, None]).round().to(torch.int8).T.contiguous()
        self._bias = nn.functional.linear(self._centre, *self._exact)

    def __deepcopy__(self, _: dict[int, Any]) -> "OnnxProduct":
        return self

    def __call__(self, states: Tensor) -> Tensor:
        if not torch.onnx.is_in_onnx_export():
            return nn.functional.linear(states, *self._exact)
        rows = ((states - self._centre) * self._factors).flatten(0, -2)
        steps = (rows.abs().amax(dim=1) + 1e-12) / _LARGEST_INPUT
        zeros = torch.full_like(steps, _LARGEST_INPUT, dtype=torch.uint8)
        sums = _RoundedProduct.apply(rows, steps, zeros, self._rounded, self._steps)
        return (sums * steps[:, None]).reshape(*states.shape[:-1], len(self._bias)) + self._bias


class _RoundedProduct(torch.autograd.Function):
    """The product of rounded weights and of rows that are each rounded to their own steps."""

    @staticmethod
    def forward(_: Any, rows: Tensor, steps: Tensor, __: Tensor, weights: Tensor, sizes: Tensor) -> Tensor:
        return rows / steps[:, None] @ weights.float() * sizes

    @staticmethod
    def symbolic(graph: Any, rows: Any, steps: Any, zeros: Any, weights: Any, sizes: Any) -> Any:
        one = graph.op("Constant", value_t=torch.tensor(1.0))
        zero = graph.op("Constant", value_t=torch.tensor(_LARGEST_INPUT, dtype=torch.uint8))
        integers = graph.op("QuantizeLinear", rows, steps, zeros, axis_i=0)
        product = graph.op("com.microsoft::MatMulIntegerToFloat", integers, weights, one, sizes, zero)
        return product.setType(rows.type().with_sizes([None, None]))
