"""Where a tagger and the labels disagree, and which of those labels look wrong."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from torch import Tensor

from tldt.data.episodes.folds import copies
from tldt.data.files.report import Place, describe
from tldt.data.reading.stream import Item
from tldt.data.text import Sentence, Span, entities_of
from tldt.tagging.nested import is_inside

_SUREST = 1e-6


@dataclass(frozen=True)
class Mention:
    """A span of a mistake's `text`, in characters."""

    start: int
    end: int
    label: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """One stretch of a sentence where the labels say one thing and the tagger another."""

    sentence: int
    """Counted from 1."""
    line: int | None
    """Of the user's file. None where lines mean nothing, as in a JSON list."""
    place: str
    """That line or record, in words."""
    text: str
    """The sentence's words, joined by spaces."""
    kind: str
    """`missed`, `spurious`, `wrong type`, `wrong boundary`, or `conflict` between copies of a sentence."""
    gold: list[Mention]
    predicted: list[Mention]
    others: list[Mention]
    """The sentence's other labels."""
    suspicion: float
    """The tagger's log odds for its own reading against the labels, for each word."""


def mistakes_in(
    number: int,
    place: Place,
    sentence: Sentence,
    found: Sequence[Span],
    chances: Tensor | None,
    types: Sequence[str],
) -> Iterator[Mistake]:
    """`chances` are `Predictor.type_chances` for this sentence. Without them, no label is suspected."""
    gold = entities_of(sentence)

    def log_chance(position: int, among: list[Span]) -> float:
        column = next((1 + types.index(s.label) for s in among if s.start <= position < s.end), 0)
        return 0.0 if chances is None else math.log(max(_SUREST, float(chances[position, column])))

    for labelled, predicted in _disagreements(gold, found):
        both = labelled + predicted
        words = range(min(span.start for span in both), max(span.end for span in both))
        odds = sum(log_chance(word, predicted) - log_chance(word, labelled) for word in words) / len(words)
        # `chances` speak of the outermost entities alone.
        odds *= not any(
            is_inside(span, around) for span in both for around in (*gold, *found) if around not in both
        )
        yield _mistake(number, place, sentence, _kind(labelled, predicted), labelled, predicted, odds)


def conflicts(sentences: Sequence[Sentence], places: Sequence[Place]) -> Iterator[Mistake]:
    """Copies of a sentence that are labelled in two ways. `predicted` is what the first copy has."""
    for first, *others in copies(sentences):
        for position in (each for each in others if len(sentences[each].tags) == len(sentences[first].tags)):
            for own, other in _disagreements(entities_of(sentences[position]), entities_of(sentences[first])):
                yield _mistake(
                    position + 1,
                    places[position],
                    sentences[position],
                    "conflict",
                    own,
                    other,
                    -math.log(_SUREST),
                )


def _disagreements(gold: Sequence[Span], found: Sequence[Span]) -> list[tuple[list[Span], list[Span]]]:
    """The spans that only one side has, grouped where they overlap."""
    groups: list[tuple[list[Span], list[Span]]] = []
    reach, labelled = 0, set(gold)
    for span in sorted(labelled ^ set(found)):
        if span.start >= reach:
            groups.append(([], []))
        groups[-1][span not in labelled].append(span)
        reach = max(reach, span.end)
    return groups


def _kind(labelled: list[Span], predicted: list[Span]) -> str:
    if not (labelled and predicted):
        return "missed" if labelled else "spurious"
    return "wrong type" if [s[:2] for s in labelled] == [s[:2] for s in predicted] else "wrong boundary"


def _mistake(
    number: int, place: Place, sentence: Sentence, kind: str, gold: list[Span], found: list[Span], odds: float
) -> Mistake:
    item = Item.from_words(sentence.words)

    def mention(span: Span) -> Mention:
        start, end = item.offsets[span.start][0], item.offsets[span.end - 1][1]
        return Mention(start, end, span.label, item.text[start:end])

    return Mistake(
        sentence=number,
        line=place if isinstance(place, int) else None,
        place=describe(place),
        text=item.text,
        kind=kind,
        gold=list(map(mention, gold)),
        predicted=list(map(mention, found)),
        others=[mention(span) for span in entities_of(sentence) if span not in gold],
        suspicion=round(odds, 2),
    )
