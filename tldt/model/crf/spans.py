"""The exact probability of each entity under a chain of BIO tags, numbered O, then B and I of each type."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor

from tldt.model.crf import compiled
from tldt.model.crf.kernels import Floats

# Transitions are clamped to a range that the compiled pass accepts. One that low has no probability anyway.
_WIDEST_SPREAD = 240.0


class SpanProbabilities:
    """Positions count through all the sentences, and ends are exclusive."""

    def __init__(self, emissions: Tensor, transitions: Tensor, lengths: Sequence[int]) -> None:
        bounded = transitions.clamp(min=transitions.max().item() - _WIDEST_SPREAD)
        run = compiled.Pass(compiled.Potentials(emissions, np.asarray(lengths)), bounded)
        begin = np.arange(1, emissions.shape[1], 2)
        # Each is [words, types]: that an entity begins here, and that it goes on after a B and after an I.
        self._begins = run.marginals()[:, begin]
        self._after_first: Floats = run.next_given(begin, begin + 1)
        self._after_later: Floats = run.next_given(begin + 1, begin + 1)

    def of(self, start: int, end: int, kind: int) -> float:
        """That exactly these words are one entity of this type."""
        goes_on = [self._after_first[start, kind], *self._after_later[start + 1 : end, kind]]
        return float(self._begins[start, kind] * np.prod(goes_on[:-1]) * (1 - goes_on[-1]))

    def above(self, least: float) -> list[tuple[float, int, int, int]]:
        """(probability, start, end, type) of every entity that is at least this likely, best first."""
        starts, kinds = np.nonzero(self._begins >= least)
        reached, length = self._begins[starts, kinds], 1
        found: list[tuple[float, int, int, int]] = []
        while len(starts):
            goes_on = (self._after_first if length == 1 else self._after_later)[starts + length - 1, kinds]
            ends_here, reached = reached * (1 - goes_on), reached * goes_on
            columns = (
                each[ends_here >= least].tolist() for each in (ends_here, starts, starts + length, kinds)
            )
            found += zip(*columns, strict=True)
            alive = reached >= least
            starts, kinds, reached = starts[alive], kinds[alive], reached[alive]
            length += 1
        return sorted(found, reverse=True)
