"""Scores a model as its users meet it: on a new domain, with names, a few examples or a hundred."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch

from tldt.core import UserError
from tldt.data.catalogue import load_corpora
from tldt.data.episodes.domain import CorpusDomain, Split
from tldt.data.episodes.k_shot import sample_support, shuffled
from tldt.data.text import Sentence, mentions, types_of, without_types
from tldt.model.systems.base import System, words_of
from tldt.model.systems.calibration import Judgement, judge

DRAWS = 3
"""How many sets of examples are drawn. The F1 from one alone can be several points from their mean."""
SHOTS = 5
_FEWEST_MENTIONS = 10


@dataclass(frozen=True)
class NewDomain:
    """Queries from one half of a corpus, and other sentences to draw examples from."""

    name: str
    types: tuple[str, ...]
    queries: list[Sentence]
    pool: list[Sentence]

    @classmethod
    def of(cls, domain: CorpusDomain, split: Split, queries: int) -> "NewDomain":
        """Take the queries from one half. For validation, the test half is not used at all."""
        pool = list(shuffled(domain.development, random.Random(0)))
        if split == "test":
            asked = list(islice(shuffled(domain.test, random.Random(0)), queries))
        else:
            count = min(queries, len(pool) // 2)
            asked, pool = pool[:count], pool[count:]
        counts = mentions(pool)
        if not (types := tuple(label for label in domain.types if counts[label] >= SHOTS)):
            raise UserError(
                f"{domain.name} is too small: no type is left with {SHOTS} mentions for the examples"
            )
        return cls(domain.name, types, _only(types, asked), _only(types, pool))

    def examples(self, *, shots: int = 0, sentences: int = 0, draw: int = 0) -> Sequence[Sentence]:
        """The same on every call."""
        rng = random.Random(draw)
        if shots:
            return sample_support(self.pool, shots, rng)
        return list(islice(shuffled(self.pool, rng), sentences))

    def sparse(self) -> "NewDomain":
        """Keep only the rarest third of the types. Every example then has an entity, and few queries do."""
        counts = mentions(self.pool)
        kept = sorted(self.types, key=lambda label: counts[label])[: -(-len(self.types) // 3)]
        pool = [each for each in _only(kept, self.pool) if mentions([each])]
        return NewDomain(self.name, tuple(sorted(kept)), _only(kept, self.queries), pool)

    @torch.no_grad()
    def judged(self, system: System, examples: Sequence[Sentence], *, tune: bool = False) -> list[Judgement]:
        """Find the queries' entities with the corpus's own label names, and say which are right."""
        predictor = system.adapt(examples, dict.fromkeys(self.types, ""), tune=tune).predictor
        return judge(predictor.find(words_of(self.queries)), self.queries)


def new_domains(
    names: Sequence[str], data_dir: Path | None, split: Split, queries: int
) -> Iterator[NewDomain]:
    """Yield a domain for each corpus."""
    for corpus in (each for name in names for each in load_corpora(name, data_dir)):
        domain = CorpusDomain.halve(corpus.name, corpus.sentences)
        yield NewDomain.of(domain.without_types(domain.rare_types(_FEWEST_MENTIONS)), split, queries)


def _only(types: Sequence[str], sentences: Sequence[Sentence]) -> list[Sentence]:
    others = set(types_of(sentences)) - set(types)
    return [without_types(each, others) for each in sentences]
