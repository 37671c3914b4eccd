"""Windows into padded batches, and the batches' outputs back into one vector for each word."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from tldt.model.encoder.devices import send
from tldt.model.encoder.pieces import Window

Pooling = Literal["first", "mean"]

_LONGEST_WINDOW = 512


def window_of(model: Any, tokenizer: Any) -> int:
    """The most pieces that the model reads at once."""
    # RoBERTa's positions start at 2.
    positions = getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW + 2) - 2
    return min(_LONGEST_WINDOW, tokenizer.model_max_length, positions)


def model_inputs(windows: Sequence[Window], pad_id: int, device: torch.device) -> dict[str, Tensor]:
    """Make one padded batch, as transformers takes it."""
    width = max(len(window.ids) for window in windows)

    def padded(rows: Iterator[list[int]], value: int) -> Tensor:
        return send(torch.tensor([row + [value] * (width - len(row)) for row in rows]), device)

    inputs = {
        "input_ids": padded((window.ids for window in windows), pad_id),
        "attention_mask": padded(([1] * len(window.ids) for window in windows), 0),
    }
    if any(window.segments for window in windows):
        inputs["token_type_ids"] = padded((window.segments or [] for window in windows), 0)
    return inputs


def pool(states: Tensor, starts: Sequence[int], windows: Sequence[Window], pooling: Pooling) -> Tensor:
    """Pool pieces into words, [words, width].

    `states` has a row for each piece, and window i begins at `starts[i]`.
    """
    firsts = [start + first for start, window in zip(starts, windows, strict=True) for first in window.firsts]
    if pooling == "first":
        return states.index_select(0, send(torch.tensor(firsts), states.device))
    sizes = [size for window in windows for size in window.sizes]
    rows = [row for first, size in zip(firsts, sizes, strict=True) for row in range(first, first + size)]
    shares = [1 / size for size in sizes for _ in range(size)]
    index, offsets, weights = (
        send(torch.tensor(each), states.device) for each in (rows, [0, *accumulate(sizes[:-1])], shares)
    )
    return embedding_bag(index, states, offsets, mode="sum", per_sample_weights=weights)
