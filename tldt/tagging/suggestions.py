"""Chooses the sentences that are most worth labelling next.

A word is worth as much as the tagger doubts its type, less what a similar word will already teach: one in
the examples, or in a sentence that has been chosen. So the choice is both uncertain and varied.
"""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import normalize

from tldt.data.sentence import letters_key
from tldt.data.stream import Item
from tldt.errors import UserError
from tldt.model.systems.base import lengths_of, words_of
from tldt.tagging.tagger import Tagger, batches

_SHORTLIST = 1000
"""The most doubtful sentences, among which variety decides. It bounds the memory for input of any size."""
_LEAST_DOUBT = 0.02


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
    doubt, words = torch.cat(doubts), torch.cat(vectors)
    owner = torch.repeat_interleave(torch.tensor([len(each) for each in doubts]))
    effort = torch.tensor([_effort(item) for item in candidates])
    taught = torch.zeros(len(words))

    def learn_from(labelled: Tensor) -> None:
        if len(labelled):
            torch.maximum(taught, (words @ labelled.T).amax(dim=1), out=taught)

    for known in batches(words_of(tagger._examples()), len):
        learn_from(normalize(tagger._system().embedder(known)))
    chosen: list[int] = []
    for _ in range(min(count, len(candidates))):
        worth = torch.zeros(len(candidates)).index_add(0, owner, doubt * (1 - taught)) / effort
        worth[chosen] = -1
        chosen.append(int(worth.argmax()))
        learn_from(vectors[chosen[-1]])
    return [candidates[index] for index in chosen]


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
