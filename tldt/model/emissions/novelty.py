"""How unlike the examples' entities a word is.

People label sentences that have entities, so a regression on those never sees most of what a document holds.
It then takes any name for an entity. The examples' entities show how near to each other such words lie.
"""

from collections.abc import Callable

import torch
from torch import Tensor

from tldt.model.parts.support import Support

_MOST_WORDS = 3000
# This share of the examples' own entity words would count as somewhat novel.
_SHARE = 0.4
# Examples that repeat their entities would otherwise rule out every new one.
_HIGHEST_BAR = 0.5


def novelty_of(support: Support) -> Callable[[Tensor], Tensor]:
    """From unit vectors to [words, types]: how far their likeness to the nearest entity word falls short.

    It is zero for a type without examples.
    """
    (inside,) = torch.nonzero(support.tags > 0, as_tuple=True)
    inside = inside[:: 1 + len(inside) // _MOST_WORDS]
    entities = support.vectors[inside]
    sentence = torch.repeat_interleave(torch.tensor(support.lengths))[inside]
    nearest = (entities @ entities.T).masked_fill(sentence[:, None] == sentence, -1).amax(dim=1)
    bar, has_examples = nearest.quantile(_SHARE).clamp(max=_HIGHEST_BAR), support.counts[1::2] > 0
    return lambda vectors: (bar - (vectors @ entities.T).amax(dim=1, keepdim=True)).relu() * has_examples
