"""Cuts a stream of texts into batches."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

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
