"""Cuts a labelled text into sentences, by the rule that cuts the texts to be tagged."""

from bisect import bisect_right
from itertools import pairwise

from tldt.data.text.cutting import sentence_ranges, spaced
from tldt.data.text.sentence import Sentence, Span
from tldt.data.text.words import locate_words


def split_example(sentence: Sentence, text: str | None = None) -> list[Sentence]:
    """No cut goes through an entity. `text` is what the words came from, with its line breaks."""
    words, tags = sentence.words, sentence.tags
    offsets = None if text is None else locate_words(words, text)
    found = (
        sentence_ranges(*spaced(words)) if text is None or offsets is None else sentence_ranges(text, offsets)
    )
    cuts = [each.start for each in found if tags[each.start][0] != "I"]
    inner: list[list[Span]] = [[] for _ in cuts]
    for start, end, label in sentence.inner:
        part = bisect_right(cuts, start) - 1
        inner[part].append(Span(start - cuts[part], end - cuts[part], label))
    return [
        Sentence(words[first:stop], tags[first:stop], tuple(inside))
        for (first, stop), inside in zip(pairwise([*cuts, len(words)]), inner, strict=True)
    ]
