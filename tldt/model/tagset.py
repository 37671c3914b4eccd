"""The BIO tags of one episode, numbered: O, then B and I of each type."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from tldt.data.sentence import Sentence


@dataclass(frozen=True)
class TagSet:
    types: tuple[str, ...]

    def __len__(self) -> int:
        return 1 + 2 * len(self.types)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return ("O", *(f"{prefix}-{label}" for label in self.types for prefix in "BI"))

    def encode(self, sentences: Iterable[Sentence], device: torch.device) -> Tensor:
        """Packed tag numbers. A type outside this set counts as O."""
        numbers = {name: number for number, name in enumerate(self.names)}
        return torch.tensor([numbers.get(tag, 0) for s in sentences for tag in s.tags], device=device)

    def decode(self, numbers: Tensor, lengths: Sequence[int]) -> list[list[str]]:
        names = self.names
        return [[names[number] for number in part.tolist()] for part in numbers.cpu().split(list(lengths))]
