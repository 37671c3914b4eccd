"""Cuts a long text into sentences, since models are trained on sentences and tag them best."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from tldt.data.text.sentence import Sentence

LONG_TEXT = 30
"""Raw text with more words than this is cut."""
LONG_SENTENCE = 100
"""So is a list of words with more than this, although its writer gave it as one sentence."""
_WIDEST_PAGE = 200


def sentence_ranges(text: str, offsets: Sequence[tuple[int, int]]) -> list[range]:
    """The positions of each sentence's words. `offsets` say where the words lie in `text`."""
    from sentencex import segment

    pieces = segment("en", text)
    ends, position = [], 0
    for piece in pieces:
        if (found := text.find(piece, position)) >= 0:
            ends.append(position := found + len(piece))
    if not _is_wrapped(text):
        ends += [match.end() for match in re.finditer("\n", text)]
    starts = [start for start, _ in offsets]
    cuts = sorted({0, len(offsets), *(bisect_left(starts, end) for end in ends)})
    return [range(first, stop) for first, stop in pairwise(cuts)]


def split_example(sentence: Sentence) -> list[Sentence]:
    """A labelled document as sentences. No cut goes through an entity."""
    words, tags = sentence.words, sentence.tags
    if len(words) <= LONG_SENTENCE:
        return [sentence]
    offsets = list(pairwise(accumulate((len(word) + 1 for word in words), initial=0)))
    cuts = [each.start for each in sentence_ranges(" ".join(words), offsets) if tags[each.start][0] != "I"]
    return [Sentence(words[first:stop], tags[first:stop]) for first, stop in pairwise([*cuts, len(words)])]


def _is_wrapped(text: str) -> bool:
    """Whether its lines end where the page does, and not where a thought does."""
    inner = [
        len(line) for paragraph in re.split(r"\n\s*\n", text.strip()) for line in paragraph.split("\n")[:-1]
    ]
    widest = max(inner, default=0)
    return widest <= _WIDEST_PAGE and 4 * sum(length >= 0.75 * widest for length in inner) >= 3 * len(inner)
