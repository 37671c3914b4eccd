"""A Hugging Face encoder, cut at one layer and split into a frozen part and a tuned part."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from itertools import accumulate, chain
from pathlib import Path
from typing import Any, Literal

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint

from tldt.data.text import Words
from tldt.model.encoder import adapters
from tldt.model.encoder.batching import Pooling, model_inputs, pool, window_of
from tldt.model.encoder.devices import CPU, Precision, actual_precision, autocast, send, send_together
from tldt.model.encoder.layers import LayerStack, cannot_split
from tldt.model.encoder.loading import load_model, load_tokenizer
from tldt.model.encoder.pieces import CASE_STEP, CASES, PieceCutter, Window
from tldt.model.encoder.source import Pretrained
from tldt.model.encoder.windows import CPU_BATCH, MOST_PADDING, batches_by_length, cpu_padding

TunedLayers = int | Literal["all"]

_GPU_BATCH = 16_384
# Pieces × tuned layers × width whose activations may be kept for the backward pass: about 8 GB.
MOST_ACTIVATIONS = 16_384 * 12 * 768
_STORED_AS = "embedder.encoder"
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
        pretrained: Pretrained | None = None,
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
        self.case_vectors: Tensor | None = None
        self._case_layer, self._reads_case = 0, True
        if pretrained is not None:
            weights, facts = pretrained.load()
            adapters.merge(self.model, weights, f"{_STORED_AS}.model")
            if self.untuned_layer is not None:
                raise cannot_split(self.model)
            self.add_case_vectors(facts["case_layer"], weights[f"{_STORED_AS}.case_vectors"].float())
        self._precision = actual_precision(precision, device)
        self._place(device)

    def add_adapters(self, layers: int, rank: int) -> None:
        """Train only low-rank changes to the top `layers` from now on. They start at zero."""
        total = self._frozen + self._tuned
        self._stack = LayerStack(self.model)
        if len(self._stack.layers) < total:
            raise cannot_split(self.model)
        self._frozen, self._tuned = total - layers, layers
        self.requires_grad_(False)
        self._place(self.model.device)
        for layer in self._stack.layers[-layers:]:
            adapters.attach(layer, rank)

    def add_case_vectors(self, layer: int, learned: Tensor | None = None) -> None:
        """Let `layer` see each word's capitals, which an uncased tokenizer drops."""
        start = torch.zeros(CASES, self.model.config.hidden_size) if learned is None else learned
        self.case_vectors = nn.Parameter(start.to(self.model.device), requires_grad=learned is None)
        self._stack, self._case_layer = LayerStack(self.model), layer
        self.cutter.mark_case()

    @contextmanager
    def ignoring_case(self, ignores: bool) -> Iterator[None]:
        """Count every word as lower case, inside the block."""
        self._reads_case = not ignores
        try:
            yield
        finally:
            self._reads_case = True

    def _place(self, device: torch.device) -> None:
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
        """Run the frozen layers.

        Each sentence gets [words, width] if no layer is tuned, else [pieces, width].
        """
        grouped = self.cutter.windows(sentences)
        windows = [window for group in grouped for window in group]
        if self._tuned == 0:
            return list(self.word_vectors(windows).split([len(words) for words in sentences]))
        states, starts = self._run(windows, self._below_tuned)
        rows = [
            row for start, w in zip(starts, windows, strict=True) for row in range(start, start + len(w.ids))
        ]
        sizes = [sum(len(window.ids) for window in group) for group in grouped]
        return list(states[send(torch.tensor(rows), states.device)].split(sizes))

    @torch.no_grad()
    def vectors_at(self, layers: Sequence[int], sentences: Sequence[Words]) -> list[Tensor]:
        """Return each sentence's vectors as if the encoder were cut at each of `layers`, side by side."""
        stack = LayerStack(self.model) if self.case_vectors is None else self._stack
        windows = [window for group in self.cutter.windows(sentences) for window in group]
        states = self._run(windows, lambda inputs: torch.cat(stack.outputs_at(layers, inputs), dim=-1))
        return list(pool(*states, windows, self._pooling).split([len(words) for words in sentences]))

    def forward(self, sentences: Sequence[Words], frozen: Sequence[Tensor] | None = None) -> Tensor:
        """Return the words' vectors, [words of all sentences, width]. Without `frozen`, every layer runs."""
        windows = [window for group in self.cutter.windows(sentences) for window in group]
        if frozen is None or self._frozen == 0:
            return self.word_vectors(windows)
        states = torch.cat(list(frozen)).split([len(window.ids) for window in windows])
        return pool(*self._run(windows, self._above_frozen, states), windows, self._pooling)

    def word_vectors(self, windows: Sequence[Window]) -> Tensor:
        """Return the top layer's vectors, [words of all windows, width]."""
        return pool(*self._run(windows, self._above_frozen), windows, self._pooling)

    def piece_states(self, ids: Tensor, cases: Tensor, mask: Tensor) -> Tensor:
        """Return a padded batch's states, [windows, pieces, width]. It is all tensors, for tracing."""
        inputs = {"input_ids": ids, "attention_mask": mask}
        if self.case_vectors is None:
            return self._above_frozen(inputs)
        with self._stack.adding(self._case_layer, self.case_vectors[cases]):
            return self._above_frozen(inputs)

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

    def _above_frozen(self, inputs: dict[str, Tensor], states: Tensor | None = None) -> Tensor:
        if states is None and self.untuned_layer is None:
            return (
                self.model(**inputs).last_hidden_state
                if self.case_vectors is None
                else self._stack.run(inputs)
            )
        return self._stack.run_from(
            self._frozen, self._below_tuned(inputs) if states is None else states, inputs
        )

    def _with_case(self, step: Callable[..., Tensor], inputs: dict[str, Tensor], *states: Tensor) -> Tensor:
        assert self.case_vectors is not None
        marked = inputs["input_ids"]
        added = nn.functional.embedding(marked // CASE_STEP * self._reads_case, self.case_vectors)
        with self._stack.adding(self._case_layer, added):
            return step(inputs | {"input_ids": marked % CASE_STEP}, *states)

    def _run(
        self, windows: Sequence[Window], step: Callable[..., Tensor], states: Sequence[Tensor] = ()
    ) -> tuple[Tensor, list[int]]:
        """A row for each piece of each padded batch, and the row at which each window begins.

        `step` takes a batch's inputs, and its `states` if there are any.
        """
        device = self.model.device
        step = step if self.case_vectors is None else partial(self._with_case, step)
        tuned = self._tuned if torch.is_grad_enabled() else 0
        width = self.model.config.hidden_size
        room = MOST_ACTIVATIONS // max(1, tuned * width)
        if sum(len(window.ids) for window in windows) > room:
            # The backward pass runs each batch again, and so holds only one at a time.
            step = partial(checkpoint, step, use_reentrant=False)
        pieces, padding = (
            (CPU_BATCH, cpu_padding(width)) if device == CPU else (min(room, _GPU_BATCH), MOST_PADDING)
        )
        batches = list(batches_by_length([len(window.ids) for window in windows], pieces, padding))
        inputs = [
            model_inputs([windows[index] for index in batch], self.cutter.pad_id, CPU) for batch in batches
        ]
        sent = iter(
            send_together([tensor for each in inputs for tensor in each.values()], device, torch.long)
        )
        arguments: list[list[Any]] = [[{name: next(sent) for name in each}] for each in inputs]
        if states:
            padded = [pad_sequence([states[index] for index in batch], batch_first=True) for batch in batches]
            for row, tensor in zip(arguments, send_together(padded, device, torch.float32), strict=True):
                row.append(tensor)
        with autocast(device, self._precision):
            outputs = [step(*row) for row in arguments]
        lengths = [output.shape[1] for batch, output in zip(batches, outputs, strict=True) for _ in batch]
        starts = dict(zip(chain(*batches), accumulate([0, *lengths]), strict=False))
        rows = torch.cat([output.flatten(0, 1) for output in outputs]).float()
        return rows, [starts[index] for index in range(len(windows))]
