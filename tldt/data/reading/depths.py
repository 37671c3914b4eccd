"""A file that has a column of tags for each depth of nesting."""

from collections.abc import Sequence

from tldt.data.text import Nesting, Sentence, spans

# Gold beside predicted tags, and coarse beside fine ones, mostly have the same spans and so clash.
_LEAST_NESTED = 0.9


def merged(columns: Sequence[Sequence[Sentence]], *, surely: bool) -> tuple[list[Sentence], int] | None:
    """Each sentence with the entities of all its columns, and how many of those clash and are left out.

    None if the columns are no depths, since few of the further ones' entities nest, unless `surely`.
    """
    if len({tuple(each.words for each in column) for column in columns}) > 1:
        return None
    sentences, inner, clashing = [], 0, 0
    for copies in zip(*columns, strict=True):
        found, words = [spans(each.tags) for each in copies], copies[0].words
        nesting = Nesting.of((span for column in found for span in column), len(words))
        sentences.append(nesting.sentence(words))
        inner, clashing = inner + _surrounded(nesting), clashing + len(nesting.clashing)
    counts = sorted(sum(len(spans(each.tags)) for each in column) for column in columns)
    further = sum(counts[:-1])
    return (sentences, clashing) if surely or inner >= _LEAST_NESTED * further > 0 else None


def _surrounded(nesting: Nesting) -> int:
    """How many inner entities leave a word of their outer one free. Others are its words, cut otherwise."""
    covered = {word for span in nesting.inner for word in range(span.start, span.end)}
    holders = [span for span in nesting.outer if not covered.issuperset(range(span.start, span.end))]
    inside = {word for span in holders for word in range(span.start, span.end)}
    return sum(span.start in inside for span in nesting.inner)
