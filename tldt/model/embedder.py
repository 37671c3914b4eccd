"""Word vectors: the frozen layers (from a cache, if there is one), the tuned layers, then the head."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, relu

from tldt.model.encoder import Encoder
from tldt.model.pieces import Words
from tldt.model.settings import ModelSettings

FrozenStates = Callable[[Sequence[Words]], list[Tensor]]

_HEAD_WIDTH = 128
_SENTENCES_AT_ONCE = 48


class Head(nn.Module):
    """Centre, add a small residual network that starts at zero, and scale to unit length."""

    centre: Tensor
    spread: Tensor | None

    def __init__(self, width: int, dropout_rate: float, *, standardise: bool = False) -> None:
        super().__init__()
        self.register_buffer("spread", torch.ones(width) if standardise else None)
        self.register_buffer("centre", torch.zeros(width))
        self.down = nn.Linear(width, _HEAD_WIDTH)
        self.up = nn.Parameter(torch.zeros(_HEAD_WIDTH, width))
        self._dropout_rate = dropout_rate

    def calibrate(self, vectors: Tensor) -> None:
        self.centre.copy_(vectors.mean(dim=0))
        if self.spread is not None:
            # A few dimensions dwarf the rest. The usual one keeps its size.
            deviations = vectors.std(dim=0).clamp(min=1e-6)
            self.spread.copy_(deviations / deviations.median())

    def forward(self, vectors: Tensor) -> Tensor:
        centred = vectors - self.centre
        if self.spread is not None:
            centred = centred.div_(self.spread)
        hidden = dropout(relu(self.down(centred)), self._dropout_rate, self.training)
        return _UnitLength.apply(torch.addmm(centred, hidden, self.up))


class NoHead(nn.Module):
    """One constant factor, which the learned scale absorbs. It lets that scale start in the same place."""

    factor: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("factor", torch.ones(()))

    def calibrate(self, vectors: Tensor) -> None:
        self.factor.copy_(1 / vectors.norm(dim=1).mean())

    def forward(self, vectors: Tensor) -> Tensor:
        return vectors * self.factor


class Embedder(nn.Module):
    def __init__(
        self, settings: ModelSettings, width: int, *, encoder: Encoder | None, cache: FrozenStates | None
    ) -> None:
        """With a `cache` and no tuned layers, there is no need of an `encoder`."""
        super().__init__()
        self.width = width
        self.encoder = encoder
        self.head = (
            Head(width, settings.dropout, standardise=settings.standardise) if settings.head else NoHead()
        )
        self._cache = cache
        self._remembered: dict[Words, Tensor] | None = None

    @property
    def device(self) -> torch.device:
        return next(self.head.buffers()).device

    def forward(self, sentences: Sequence[Words]) -> Tensor:
        """[words of all sentences, width]"""
        if self._remembered is not None and all(words in self._remembered for words in sentences):
            return torch.cat([self._remembered[words] for words in sentences])
        return self.head(self._encode(sentences))

    def pairs(self, query: Words, support: Sequence[Words]) -> tuple[Tensor, Tensor]:
        """Vectors of the query and of the support, each support sentence being encoded with the query."""
        assert self.encoder is not None
        grouped = self.encoder.cutter.pair_windows(query, support)
        outputs = iter(self.encoder.word_vectors([window for group in grouped for window, _, _ in group]))
        rows, positions, offset = [], [], len(query)
        for group, words in zip(grouped, support, strict=True):
            for _, in_query, in_support in group:
                rows.append(next(outputs))
                positions += [*in_query, *(offset + position for position in in_support)]
            offset += len(words)
        index = torch.tensor(positions, device=self.device)
        sums = torch.zeros(offset, self.width, device=self.device).index_add(0, index, torch.cat(rows))
        vectors = self.head(sums / index.bincount()[:, None])
        return vectors[: len(query)], vectors[len(query) :]

    @torch.no_grad()
    def calibrate(self, sentences: Sequence[Words]) -> None:
        self.head.calibrate(self._encode(sentences))

    @contextmanager
    def remembering(self, sentences: Iterable[Words]) -> Iterator[None]:
        """Embed each sentence once, for evaluation episodes that share them."""
        distinct = list(dict.fromkeys(sentences))
        remembered: dict[Words, Tensor] = {}
        for start in range(0, len(distinct), _SENTENCES_AT_ONCE):
            batch = distinct[start : start + _SENTENCES_AT_ONCE]
            remembered.update(zip(batch, self(batch).split([len(words) for words in batch]), strict=True))
        self._remembered = remembered
        try:
            yield
        finally:
            self._remembered = None

    def _encode(self, sentences: Sequence[Words]) -> Tensor:
        frozen = self._cache(sentences) if self._cache else None
        if self.encoder is not None:
            return self.encoder(sentences, frozen)
        assert frozen is not None
        return torch.cat(frozen).to(self.device).float()


class _UnitLength(torch.autograd.Function):
    """`normalize` with a third of the passes over memory, which is most of the head's cost."""

    @staticmethod
    def forward(ctx: torch.autograd.function.FunctionCtx, vectors: Tensor) -> Tensor:
        inverse = torch.linalg.vector_norm(vectors, dim=1, keepdim=True).clamp_(min=1e-12).reciprocal_()
        units = vectors * inverse
        ctx.save_for_backward(units, inverse)
        return units

    @staticmethod
    def backward(ctx: Any, *incoming: Tensor) -> Tensor:
        units, inverse = ctx.saved_tensors
        result = units * incoming[0]
        along = result.sum(dim=1, keepdim=True)
        return torch.addcmul(incoming[0], units, along, value=-1, out=result).mul_(inverse)
