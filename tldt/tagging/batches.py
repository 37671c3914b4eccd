"""Cuts a stream of texts into batches. An ONNX folder gets a copy of this file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from tldt.data.text.joining import Find
from tldt.data.text.sentence import Words
from tldt.data.text.view import View
from tldt.model.decoding.predictor import Found

T = TypeVar("T")

# Enough for the encoder to batch sentences of like length, and a bound on memory.
WORDS_AT_ONCE = 4000
# The first results should not wait for a full batch.
_WORDS_AT_FIRST = 250


def batches(items: Iterable[T], size: Callable[[T], int], first: int = _WORDS_AT_FIRST) -> Iterator[list[T]]:
    """Lists of a few thousand words each. If `items` raises, what came before that is given first."""
    batch: list[T] = []
    words, most = 0, first
    try:
        for item in items:
            batch.append(item)
            words += size(item) + 1
            if words >= most:
                yield batch
                batch, words, most = [], 0, WORDS_AT_ONCE
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def find_in_sentences(views: Sequence[View], find: Callable[[list[Words]], Found]) -> list[list[Find]]:
    """Call `find` on batches of the texts' sentences, and place its spans among each text's words."""
    found: list[list[Find]] = [[] for _ in views]
    parts = ((index, part) for index, view in enumerate(views) for part in view.sentences())
    # One document can be many batches by itself.
    for group in batches(parts, lambda each: len(each[1]), first=2 * WORDS_AT_ONCE):
        rows = find([views[index].words(part) for index, part in group])
        for (index, part), row in zip(group, rows, strict=True):
            found[index] += [(part.start + s.start, part.start + s.end, s.label, sure) for s, sure in row]
    return found
