"""A Hugging Face encoder, cut at one layer and split into a frozen part and a tuned part."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from tldt.errors import UserError
from tldt.model.devices import Precision, autocast
from tldt.model.layers import LayerStack
from tldt.model.pieces import PieceCutter, Window, Words, load_tokenizer

TunedLayers = int | Literal["all"]
Pooling = Literal["first", "mean"]

# Pieces per batch. A CPU is at full speed on small batches, and those need the least padding.
_CPU_BATCH, _GPU_BATCH = 768, 16_384
_LONGEST_WINDOW = 512


def load_model(folder: Path, **overrides: Any) -> Any:
    """The bare encoder in float32, with `overrides` applied to its configuration."""
    import transformers

    # Dropping upper layers and the pretraining head is intended, and would be reported at length.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    config = transformers.AutoConfig.from_pretrained(folder)
    for name, value in overrides.items():
        setattr(config, name, value)
    if getattr(config, "layer_types", None):
        config.layer_types = config.layer_types[: config.num_hidden_layers]
    model, report = transformers.AutoModel.from_pretrained(
        folder, config=config, dtype=torch.float32, output_loading_info=True
    )
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler")):
        raise UserError(f"encoder: the weights in {folder} lack {missing[0]} and {len(missing) - 1} more")
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    return model


def window_of(model: Any, tokenizer: Any) -> int:
    # RoBERTa's positions start at 2.
    positions = getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW + 2) - 2
    return min(_LONGEST_WINDOW, tokenizer.model_max_length, positions)


def model_inputs(windows: Sequence[Window], pad_id: int, device: torch.device) -> dict[str, Tensor]:
    width = max(len(window.ids) for window in windows)

    def padded(rows: Iterator[list[int]], value: int) -> Tensor:
        return torch.tensor([row + [value] * (width - len(row)) for row in rows], device=device)

    inputs = {
        "input_ids": padded((window.ids for window in windows), pad_id),
        "attention_mask": padded(([1] * len(window.ids) for window in windows), 0),
    }
    if any(window.segments for window in windows):
        inputs["token_type_ids"] = padded((window.segments or [] for window in windows), 0)
    return inputs


def batches_by_length(windows: Sequence[Window], pieces: int) -> Iterator[list[int]]:
    """Indices of windows of like length, at most `pieces` to a batch once padded."""
    batch: list[int] = []
    for index in sorted(range(len(windows)), key=lambda index: len(windows[index].ids)):
        if batch and (len(batch) + 1) * len(windows[index].ids) > pieces:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


class Encoder(nn.Module):
    """`frozen_states` runs the frozen part, which can be cached, and `forward` runs the rest."""

    def __init__(
        self,
        folder: Path,
        *,
        layer: int,
        tuned_layers: TunedLayers = 0,
        precision: Precision = "auto",
        pooling: Pooling = "first",
    ) -> None:
        super().__init__()
        self.model = load_model(folder, num_hidden_layers=layer)
        tokenizer = load_tokenizer(folder)
        self.cutter = PieceCutter(tokenizer, window=window_of(self.model, tokenizer))
        self._precision = precision
        self._pooling = pooling
        self._tuned = tuned_layers
        self._frozen = 0 if tuned_layers == "all" else layer - tuned_layers
        self.model.requires_grad_(tuned_layers == "all")
        if tuned_layers != "all" and tuned_layers > 0:
            for module in self._stack.top(tuned_layers):
                module.requires_grad_(True)
        self.eval()

    def train(self, mode: bool = True) -> "Encoder":
        return super().train(mode and self._tuned != 0)

    @torch.no_grad()
    def frozen_states(self, sentences: Sequence[Words]) -> list[Tensor]:
        """Per sentence: [words, width] if no layer is tuned, else [pieces of its windows, width]."""
        was_training = self.training
        self.eval()
        grouped = self.cutter.windows(sentences)
        windows = [window for group in grouped for window in group]
        if self._tuned == 0:
            states = self.word_vectors(windows)
        else:
            padded = self._run(windows, lambda _, inputs: self._stack.input_of(self._frozen, inputs))
            states = [rows[: len(window.ids)] for rows, window in zip(padded, windows, strict=True)]
        self.train(was_training)
        remaining = iter(states)
        return [torch.cat([next(remaining) for _ in group]) for group in grouped]

    def forward(self, sentences: Sequence[Words], frozen: Sequence[Tensor] | None = None) -> Tensor:
        """[words of all sentences, width]. Without `frozen`, every layer runs."""
        windows = [window for group in self.cutter.windows(sentences) for window in group]
        if frozen is None or self._frozen == 0:
            return torch.cat(self.word_vectors(windows))
        states = torch.cat(list(frozen)).to(self.model.device).float().split([len(w.ids) for w in windows])

        def resume(batch: list[int], inputs: dict[str, Tensor]) -> Tensor:
            padded = pad_sequence([states[index] for index in batch], batch_first=True)
            return self._stack.run_from(self._frozen, padded, inputs)

        outputs = self._run(windows, resume)
        return torch.cat([self._pool(rows, window) for rows, window in zip(outputs, windows, strict=True)])

    def word_vectors(self, windows: Sequence[Window]) -> list[Tensor]:
        """Per window, the top layer's vector for each word."""
        outputs = self._run(windows, lambda _, inputs: self.model(**inputs).last_hidden_state)
        return [self._pool(rows, window) for rows, window in zip(outputs, windows, strict=True)]

    def _pool(self, rows: Tensor, window: Window) -> Tensor:
        if self._pooling == "first":
            return rows[window.firsts]
        firsts, sizes = torch.tensor([window.firsts, window.sizes], device=rows.device)[..., None]
        positions = torch.arange(len(rows), device=rows.device)
        return ((positions >= firsts) & (positions < firsts + sizes)) / sizes @ rows

    @cached_property
    def _stack(self) -> LayerStack:
        return LayerStack(self.model)

    def _run(
        self, windows: Sequence[Window], step: Callable[[list[int], dict[str, Tensor]], Tensor]
    ) -> list[Tensor]:
        device = self.model.device
        outputs: dict[int, Tensor] = {}
        with autocast(device, self._precision):
            for batch in batches_by_length(windows, _CPU_BATCH if device.type == "cpu" else _GPU_BATCH):
                inputs = model_inputs([windows[index] for index in batch], self.cutter.pad_id, device)
                outputs.update(zip(batch, step(batch, inputs).float(), strict=True))
        return [outputs[index] for index in range(len(windows))]
