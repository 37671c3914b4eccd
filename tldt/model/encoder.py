"""A Hugging Face encoder, cut at one layer and split into a frozen part and a tuned part."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import accumulate
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint

from tldt.model.batching import Pooling, batches_by_length, model_inputs, pool, window_of
from tldt.model.devices import CPU, Precision, actual_precision, autocast, send
from tldt.model.layers import LayerStack, cannot_split
from tldt.model.pieces import PieceCutter, Window, Words
from tldt.model.pretrained import load_model, load_tokenizer

TunedLayers = int | Literal["all"]
Step = Callable[[list[int], dict[str, Tensor]], Tensor]
"""From the indices of a batch's windows, and its inputs, to [windows, pieces, width]."""

# Pieces per batch. A CPU is at full speed on small batches, and those need the least padding.
_CPU_BATCH, _GPU_BATCH = 768, 16_384
# Pieces × tuned layers × width whose activations may be kept for the backward pass: about 8 GB.
_MOST_ACTIVATIONS = 16_384 * 12 * 768
_PROBE = [("Ada", "Lovelace", "wrote", "the", "first", "program", "."), ("Yes", "!")]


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
        device: torch.device = CPU,
    ) -> None:
        super().__init__()
        self.model = load_model(folder, num_hidden_layers=layer)
        tokenizer = load_tokenizer(folder)
        self.cutter = PieceCutter(tokenizer, window=window_of(self.model, tokenizer))
        self._pooling = pooling
        self._precision: Precision = "fp32"
        self._tuned = layer if tuned_layers == "all" else tuned_layers
        self._frozen = layer - self._tuned
        self.untuned_layer: nn.Module | None = None
        self.model.requires_grad_(tuned_layers == "all")
        self.eval()
        if tuned_layers not in (0, "all"):
            self._split()
        self._precision = actual_precision(precision, device)
        if self._precision == "bf16":
            # Autocast would round these again for every batch.
            for module in self.modules():
                if isinstance(module, nn.Linear) and not module.weight.requires_grad:
                    module.to(torch.bfloat16)
        self.to(device)

    def train(self, mode: bool = True) -> "Encoder":
        return super().train(mode and self._tuned != 0)

    @torch.no_grad()
    def frozen_states(self, sentences: Sequence[Words]) -> list[Tensor]:
        """Per sentence: [words, width] if no layer is tuned, else [pieces of its windows, width]."""
        grouped = self.cutter.windows(sentences)
        windows = [window for group in grouped for window in group]
        if self._tuned == 0:
            return list(self.word_vectors(windows).split([len(words) for words in sentences]))
        states, starts = self._run(windows, lambda _, inputs: self._below_tuned(inputs))
        rows = [
            row for start, w in zip(starts, windows, strict=True) for row in range(start, start + len(w.ids))
        ]
        sizes = [sum(len(window.ids) for window in group) for group in grouped]
        return list(states[send(torch.tensor(rows), states.device)].split(sizes))

    def forward(self, sentences: Sequence[Words], frozen: Sequence[Tensor] | None = None) -> Tensor:
        """[words of all sentences, width]. Without `frozen`, every layer runs."""
        windows = [window for group in self.cutter.windows(sentences) for window in group]
        if frozen is None or self._frozen == 0:
            return self.word_vectors(windows)
        states = torch.cat(list(frozen)).split([len(window.ids) for window in windows])

        def resume(batch: list[int], inputs: dict[str, Tensor]) -> Tensor:
            padded = pad_sequence([states[index] for index in batch], batch_first=True)
            return self._stack.run_from(self._frozen, send(padded, self.model.device).float(), inputs)

        return pool(*self._run(windows, resume), windows, self._pooling)

    def word_vectors(self, windows: Sequence[Window]) -> Tensor:
        """[words of all windows, width], from the top layer."""

        def whole(_: list[int], inputs: dict[str, Tensor]) -> Tensor:
            if self.untuned_layer is None:
                return self.model(**inputs).last_hidden_state
            return self._stack.run_from(self._frozen, self._below_tuned(inputs), inputs)

        return pool(*self._run(windows, whole), windows, self._pooling)

    def _split(self) -> None:
        self._stack = LayerStack(self.model)
        layers = self._stack.layers
        if self._frozen and len(layers) < self._frozen + self._tuned:
            # ALBERT calls one layer again and again. The frozen calls need the weights as they were.
            self.untuned_layer = deepcopy(layers[0])
        for module in layers[-self._tuned :]:
            module.requires_grad_(True)
        if self._frozen:
            # Architectures are many, so each one shows here that its two parts add up to the whole.
            with torch.no_grad():
                inputs = model_inputs([w for (w,) in self.cutter.windows(_PROBE)], self.cutter.pad_id, CPU)
                whole = self.model(**inputs).last_hidden_state
                entering = self._below_tuned(inputs)
                parts = self._stack.run_from(self._frozen, entering, inputs)
            if entering.shape[:2] != whole.shape[:2] or not torch.allclose(parts, whole, atol=1e-4):
                raise cannot_split(self.model)

    @torch.no_grad()
    def _below_tuned(self, inputs: dict[str, Tensor]) -> Tensor:
        was_training = self.training
        self.eval()
        try:
            return self._stack.input_of(self._frozen, inputs, self.untuned_layer)
        finally:
            self.train(was_training)

    def _run(self, windows: Sequence[Window], step: Step) -> tuple[Tensor, list[int]]:
        """A row for each piece of each padded batch, and the row at which each window begins."""
        device = self.model.device
        tuned = self._tuned if torch.is_grad_enabled() else 0
        room = _MOST_ACTIVATIONS // max(1, tuned * self.model.config.hidden_size)
        # Beyond that, the backward pass runs each batch again, and so holds only one at a time.
        repeats = sum(len(window.ids) for window in windows) > room
        outputs, order, lengths = [], [], []
        with autocast(device, self._precision):
            for batch in batches_by_length(windows, _CPU_BATCH if device == CPU else min(room, _GPU_BATCH)):
                inputs = model_inputs([windows[index] for index in batch], self.cutter.pad_id, device)
                output = (
                    checkpoint(step, batch, inputs, use_reentrant=False) if repeats else step(batch, inputs)
                )
                outputs.append(output.flatten(0, 1))
                order += batch
                lengths += [output.shape[1]] * len(batch)
        starts = dict(zip(order, accumulate([0, *lengths]), strict=False))
        return torch.cat(outputs).float(), [starts[index] for index in range(len(windows))]
