"""Run an encoder on windows of different lengths, with next to no padding.

Windows lie end to end in a few rows. Positions start again with each, and a mask keeps attention inside
it, so outputs and gradients are those of a padded batch. Sorting by length would also avoid padding,
but it cuts a batch of 16 into several, and each of those reads all the weights again.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from tldt.model.encoder.batching import model_inputs
from tldt.model.encoder.pieces import Window
from tldt.model.encoder.windows import batches_by_length

# Models with absolute positions that accept a mask for each pair. Others run padded.
_FROM_ZERO, _AFTER_PADDING = ("bert", "albert"), ("roberta", "xlm-roberta")
# Attention's cost grows with the square of a row, and wider rows even out better.
_ROW = 64
_CPU_BATCH, _GPU_BATCH = 1024, 16_384


def first_piece_states(model: Any, windows: Sequence[Window], pad_id: int) -> Tensor:
    """Return the top layer's state at each word's first piece, [words of all windows, width]."""
    run = _packed if model.config.model_type in _FROM_ZERO + _AFTER_PADDING else _padded
    states: dict[int, Tensor] = {}
    for batch in batches_by_length(
        [len(window.ids) for window in windows], _CPU_BATCH if model.device.type == "cpu" else _GPU_BATCH
    ):
        chosen = [windows[index] for index in batch]
        rows = run(model, chosen, pad_id).float().split([len(window.firsts) for window in chosen])
        states.update(zip(batch, rows, strict=True))
    return torch.cat([states[index] for index in range(len(windows))])


def _padded(model: Any, windows: Sequence[Window], pad_id: int) -> Tensor:
    hidden = model(**model_inputs(windows, pad_id, model.device)).last_hidden_state
    return torch.cat([rows[window.firsts] for rows, window in zip(hidden, windows, strict=True)])


def _packed(model: Any, windows: Sequence[Window], pad_id: int) -> Tensor:
    lengths = [len(window.ids) for window in windows]
    filled = [0] * max(1, sum(lengths) // max(_ROW, *lengths))
    places = {}
    for index in sorted(range(len(windows)), key=lambda index: -lengths[index]):
        row = filled.index(min(filled))
        places[index] = (row, filled[row])
        filled[row] += lengths[index]

    shape = (len(filled), max(filled))
    ids, positions, owners = torch.full(shape, pad_id), torch.full(shape, 0), torch.full(shape, -1)
    first_position = model.config.pad_token_id + 1 if model.config.model_type in _AFTER_PADDING else 0
    firsts = []
    for index, window in enumerate(windows):
        row, start = places[index]
        place = (row, slice(start, start + lengths[index]))
        ids[place], owners[place] = torch.tensor(window.ids), index
        positions[place] = first_position + torch.arange(lengths[index])
        firsts += [row * shape[1] + start + first for first in window.firsts]
    inputs = {
        "input_ids": ids,
        "position_ids": positions,
        "token_type_ids": torch.zeros_like(ids),
        "attention_mask": torch.where(owners[:, None, :, None] == owners[:, None, None, :], 0.0, -torch.inf),
    }
    hidden = model(**{name: value.to(model.device) for name, value in inputs.items()}).last_hidden_state
    return hidden.flatten(0, 1)[firsts]
