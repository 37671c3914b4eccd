"""The obvious implementations that the speed benchmarks compare with."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torchcrf import CRF
from transformers import AutoTokenizer

from tldt.data.text.sentence import Words
from tldt.model.encoder.devices import CPU, Precision, autocast
from tldt.model.encoder.loading import load_model
from tldt.model.encoder.source import EncoderSource


class PlainEncoder:
    """Transformers on padded batches of 32, sorted by length, through the same layers."""

    def __init__(self, source: EncoderSource, layers: int, precision: Precision = "fp32") -> None:
        self._precision = precision
        self._model = load_model(source.folder(), num_hidden_layers=layers).eval()
        self._tokenizer = AutoTokenizer.from_pretrained(source.folder())

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Words]) -> list[Tensor]:
        vectors: dict[Words, Tensor] = {}
        ordered = sorted(set(sentences), key=lambda words: len(self._tokenizer.tokenize(" ".join(words))))
        for start in range(0, len(ordered), 32):
            # A word with no piece becomes the unknown token, as it does in tldt.
            batch = [
                [word if self._tokenizer.tokenize(word) else self._tokenizer.unk_token for word in words]
                for words in ordered[start : start + 32]
            ]
            inputs = self._tokenizer(batch, is_split_into_words=True, padding=True, return_tensors="pt")
            with autocast(CPU, self._precision):
                states = self._model(**inputs).last_hidden_state
            for row, words in enumerate(batch):
                owners = inputs.word_ids(row)
                firsts = [owners.index(word) for word in range(len(words))]
                vectors[ordered[start + row]] = states[row, firsts].half()
        return [vectors[words] for words in sentences]


class PlainLabelling:
    """`tldt.model.crf.Labelling` on pytorch-crf and autograd."""

    def __init__(self, emissions: Tensor, tags: Tensor, lengths: Sequence[int]) -> None:
        self._padded = [
            pad_sequence(list(part.split(list(lengths)))) for part in (emissions, tags, tags >= 0)
        ]

    def loss(self, transitions: Tensor) -> Tensor:
        return -_crf(transitions)(*self._padded)

    def gradient(self, transitions: Tensor) -> Tensor:
        second_order = torch.is_grad_enabled()
        with torch.enable_grad():
            theta = transitions if second_order else transitions.detach().requires_grad_()
            return torch.autograd.grad(self.loss(theta), theta, create_graph=second_order)[0]


def plain_decode(emissions: Tensor, transitions: Tensor, lengths: Sequence[int]) -> Tensor:
    live = torch.ones(len(emissions), dtype=torch.bool)
    padded = [pad_sequence(list(part.split(list(lengths)))) for part in (emissions, live)]
    return torch.tensor([tag for path in _crf(transitions).decode(*padded) for tag in path])


def _crf(transitions: Tensor) -> Any:
    with torch.random.fork_rng():  # its random start must not shift the trial's dropout
        crf = CRF(len(transitions) - 1)
    del crf.start_transitions, crf.end_transitions, crf.transitions
    crf.start_transitions, crf.end_transitions = transitions[-1, :-1], transitions[:-1, -1]
    crf.transitions = transitions[:-1, :-1]
    return crf
