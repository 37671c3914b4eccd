"""Chooses the sentences that are most worth labelling next.

A sentence is worth what it would teach about all the doubtful words of the input: each word's doubt, times
how much closer it lies to this sentence than to the examples and to those already chosen. So the choice is
uncertain, typical and varied. Counting only a sentence's own words picks oddities, which teach less.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import normalize, pad

from tldt.core.errors import UserError
from tldt.data.reading.stream import Item
from tldt.data.text.sentence import letters_key
from tldt.model.systems.base import lengths_of, words_of
from tldt.tagging.tagger import Tagger, batches

_SHORTLIST = 1000
"""The most doubtful sentences, among which variety decides. It bounds the memory for input of any size."""
_LEAST_DOUBT = 0.02
_MOST_WORDS = 10_000
"""Of more doubtful words than this, an even sample stands for all."""


@torch.no_grad()
def choose(tagger: Tagger, items: Iterable[Item], count: int) -> list[Item]:
    """The best first. There are fewer than `count` only if the input has no more new sentences."""
    if count < 1:
        raise UserError(f"the count must be at least 1, not {count}")
    tagger._ready()
    shortlist = heapq.nlargest(max(_SHORTLIST, 2 * count), _doubted(tagger, items), key=lambda each: each[0])
    if not shortlist:
        return []
    _, candidates, doubts, vectors = zip(*shortlist, strict=True)
    step = 1 + sum(map(len, doubts)) // _MOST_WORDS
    doubt, words = torch.cat(doubts)[::step], torch.cat(vectors)[::step].contiguous()

    def closeness(labelled: Tensor) -> Tensor:
        return pad(words @ labelled.T, (0, 1)).amax(dim=1)

    taught = torch.zeros(len(words))
    for known in batches(words_of(tagger._examples()), len):
        taught = taught.maximum(closeness(normalize(tagger._system().embedder(known))))
    teaches = [closeness(each) for each in vectors]

    # A sentence's worth only falls, so it is worked out anew only when it comes to the top.
    waiting = [(-math.inf, index) for index in range(len(candidates))]
    chosen: list[Item] = []
    while waiting and len(chosen) < count:
        _, index = heapq.heappop(waiting)
        worth = float(doubt @ (teaches[index] - taught).clamp(min=0)) / _effort(candidates[index])
        if waiting and -worth > waiting[0][0]:
            heapq.heappush(waiting, (-worth, index))
        else:
            chosen.append(candidates[index])
            taught = taught.maximum(teaches[index])
    return chosen


def _doubted(tagger: Tagger, items: Iterable[Item]) -> Iterator[tuple[float, Item, Tensor, Tensor]]:
    """Each new sentence: its worth by itself, and the doubts and unit vectors of its doubtful words."""
    embedder, predictor = tagger._system().embedder, tagger._ready()
    has_warned = False
    for batch in batches(_new_sentences(tagger, items), lambda item: len(item.words)):
        sentences = [item.words for item in batch]
        has_warned = has_warned or tagger._warn_of_script(sentences)
        with embedder.remembering(sentences):
            doubts = 1 - predictor.type_chances(sentences, tagger.labels).amax(dim=1).float()
            vectors = normalize(embedder(sentences))
        lengths = lengths_of(sentences)
        for item, doubt, rows in zip(batch, doubts.split(lengths), vectors.split(lengths), strict=True):
            kept = doubt > _LEAST_DOUBT
            yield float(doubt.sum()) / _effort(item), item, doubt[kept], rows[kept]


def _effort(item: Item) -> float:
    """Of labelling it. Without this the longest sentences would win."""
    return len(item.words) ** 0.5


def _new_sentences(tagger: Tagger, items: Iterable[Item]) -> Iterator[Item]:
    seen = {hash(letters_key(sentence.words)) for sentence in tagger._examples()}
    for item in items:
        parts = item.sentences()
        for part in parts:
            words = item.words[part.start : part.stop]
            if (key := hash(letters_key(words))) not in seen:
                seen.add(key)
                yield item if len(parts) == 1 else _part_of(item, part)


def _part_of(item: Item, part: range) -> Item:
    """One sentence of a document, which keeps the document's line and its other fields."""
    offsets = item.offsets[part.start : part.stop]
    first, fields = offsets[0][0], item.fields
    return replace(
        item,
        words=item.words[part.start : part.stop],
        text=item.text[first : offsets[-1][1]],
        offsets=tuple((start - first, end - first) for start, end in offsets),
        is_raw=False,
        fields=None
        if fields is None
        else {key: value for key, value in fields.items() if value != item.text},
    )
