"""Prepares words for an encoder: cuts a long sentence into windows, batches those, and marks capitals.

An ONNX folder gets a copy of this file, so it needs the standard library alone.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

CPU_BATCH = 768
"""A CPU is at full speed on batches of this many pieces, and small batches need the least padding."""
MOST_PADDING = 2048
"""Another batch costs a GPU about as much as this many pieces of padding."""


def windows_of(sizes: Sequence[int], room: int) -> Iterator[tuple[range, range]]:
    """The words that each window reads, and those in its middle that it answers for.

    `sizes` has each word's number of pieces, and `room` is that of a window.
    """
    offsets = [0, *accumulate(sizes)]
    count, context = len(sizes), room // 4
    start = 0
    while start < count:
        left = start
        while left > 0 and offsets[start] - offsets[left - 1] <= context:
            left -= 1
        right = start + 1
        while right < count and offsets[right + 1] - offsets[left] <= room:
            right += 1
        end = right
        while right < count and end > start + 1 and offsets[right] - offsets[end - 1] <= context:
            end -= 1
        yield range(left, right), range(start, end)
        start = end


def cpu_padding(width: int) -> int:
    """Return the pieces of padding that cost a CPU as much as another batch, for an encoder of this width."""
    return 40 * 768 // width


def batches_by_length(
    lengths: Sequence[int], pieces: int, padding: int = MOST_PADDING
) -> Iterator[list[int]]:
    """Indices of windows of like length. A batch has at most `pieces`, of which `padding` are filler."""
    batch: list[int] = []
    filled = 0
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        length = lengths[index]
        if batch and ((len(batch) + 1) * length > pieces or len(batch) * length - filled > padding):
            yield batch
            batch, filled = [], 0
        batch.append(index)
        filled += length
    if batch:
        yield batch


def case_of(word: str) -> int:
    """Number a word's capitals: none, the first letter alone, all letters, or a mixture."""
    if word == word.lower():
        return 0
    return 1 if word[1:] == word[1:].lower() else 2 if word.isupper() else 3
