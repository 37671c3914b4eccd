"""Measures where each attention head looks, word by word.

As in Clark et al. (2019), attention *to* a word is the sum over its pieces, and attention *from* it is
the mean over them. Each measure is a mean over the words for which it is defined:

- `delimiters`: the share that goes to the special tokens, such as [CLS] and [SEP].
- `previous`, `next`: the share that goes to that neighbour, in reading order.
- `same_entity`: for a word in an entity of several words, the share that goes to the others.
- `entropy`: of a piece's attention over all pieces, in nats.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import one_hot

from tldt.core import UserError
from tldt.data.reading.stream import Item
from tldt.data.text import Sentence, Words, spans
from tldt.model.classifier.network import Classifier
from tldt.model.encoder.batching import model_inputs
from tldt.model.encoder.windows import batches_by_length

MEASURES = ("delimiters", "previous", "next", "same_entity", "entropy")
MOST_VIEWED_WORDS = 40
_PIECES_AT_ONCE = 512


@dataclass(frozen=True)
class Attended:
    """Every head's attention in one sentence."""

    sentence: Sentence
    weights: Tensor
    """The attention, [layers, heads, pieces, pieces]. Each row sums to 1."""
    units: list[int]
    """Each piece's word: 0 for an opening delimiter, then words from 1, then one more for a closing one."""

    def by_unit(self) -> tuple[Tensor, Tensor]:
        """Attention [layers, heads, units, units], and the entropy [layers, heads, units]."""
        member = one_hot(torch.tensor(self.units), len(self.sentence.words) + 2).to(self.weights)
        mean = member / member.sum(dim=0).clamp(min=1)
        return mean.T @ self.weights @ member, torch.special.entr(self.weights).sum(dim=-1) @ mean

    def uniform(self) -> "Attended":
        """Make one head that attends to all pieces alike, whose measures are the level of chance."""
        size = len(self.units)
        return Attended(self.sentence, torch.full((1, 1, size, size), 1 / size), self.units)


class Measures:
    """Running means, each [layers, heads]."""

    def __init__(self) -> None:
        self._sums: dict[str, Tensor] = {}
        self._words = dict.fromkeys(MEASURES, 0)

    def add(self, attended: Attended) -> None:
        units, entropy = attended.by_unit()
        between = units[..., 1:-1, 1:-1]
        same = torch.zeros(between.shape[-2:], dtype=torch.bool)
        for start, end, _ in spans(attended.sentence.tags):
            same[start:end, start:end] = True
        same.fill_diagonal_(False)
        by_word = {
            "delimiters": units[..., 1:-1, 0] + units[..., 1:-1, -1],
            "previous": between.diagonal(-1, -2, -1),
            "next": between.diagonal(1, -2, -1),
            "same_entity": (between * same).sum(dim=-1)[..., same.any(dim=1)],
            "entropy": entropy[..., 1:-1],
        }
        for name, values in by_word.items():
            self._sums[name] = values.double().sum(dim=-1) + self._sums.get(name, 0)
            self._words[name] += values.shape[-1]

    def means(self) -> dict[str, list[list[float]]]:
        """Leaves out a measure that no word defines."""
        return {
            name: (self._sums[name] / words).round(decimals=4).tolist()
            for name, words in self._words.items()
            if words
        }


def attend(model: Classifier, sentences: Iterable[Sentence]) -> Iterator[Attended]:
    """Yield each sentence's attention, in float32 and without dropout.

    Sentences that do not fit one window are left out.
    """
    listed = list(sentences)
    grouped = model.windows([sentence.words for sentence in listed])
    fitting = [(each, group[0]) for each, group in zip(listed, grouped, strict=True) if len(group) == 1]
    windows = [window for _, window in fitting]
    for batch in batches_by_length([len(window.ids) for window in windows], _PIECES_AT_ONCE):
        inputs = model_inputs([windows[index] for index in batch], model.pad_id, model.device)
        for index, padded in zip(batch, _attentions(model, inputs), strict=True):
            sentence, window = fitting[index]
            units = [0] * window.firsts[0]
            for number, pieces in enumerate(model.cutter.pieces([sentence.words])[0], 1):
                units += [number] * len(pieces)
            size = len(window.ids)
            units += [len(sentence.words) + 1] * (size - len(units))
            yield Attended(sentence, padded[..., :size, :size], units)


def profile(model: Classifier, sentences: Sequence[Sentence], viewed: Words) -> dict[str, Any]:
    """JSON: the measures over `sentences`, their levels of chance, and all attention in one sentence."""
    measures, chance, count = Measures(), Measures(), 0
    for attended in attend(model, sentences):
        measures.add(attended)
        chance.add(attended.uniform())
        count += 1
    levels = {name: values[0][0] for name, values in chance.means().items()}
    view = view_of(model, viewed)
    return {"sentences": count, "measures": measures.means(), "chance": levels, "view": view}


def view_of(model: Classifier, words: Words) -> dict[str, Any] | None:
    """JSON: every head's attention between the words. None if they do not fit one window."""
    if (attended := next(attend(model, [Sentence(words, ("O",) * len(words))]), None)) is None:
        return None
    tokenizer = model.cutter.tokenizer
    return {
        "tokens": [tokenizer.cls_token or "", *words, tokenizer.sep_token or ""],
        "weights": attended.by_unit()[0].double().round(decimals=3).tolist(),
    }


def words_to_view(text: str) -> Words:
    """The words of the sentence that bertviz draws."""
    words = tuple(Item.from_text(text).words)
    if not 0 < len(words) <= MOST_VIEWED_WORDS:
        raise UserError(f"view_sentence may have 1 to {MOST_VIEWED_WORDS} words, and has {len(words)}")
    return words


@torch.no_grad()
def _attentions(model: Classifier, inputs: dict[str, Tensor]) -> Tensor:
    """Return the attention weights, [sentences, layers, heads, pieces, pieces]."""
    encoder = model.eval().encoder
    usual = encoder.config._attn_implementation
    encoder.set_attn_implementation("eager")  # The fused kernels do not return their weights.
    try:
        return torch.stack(encoder(**inputs, output_attentions=True).attentions, dim=1).cpu()
    finally:
        encoder.set_attn_implementation(usual)
