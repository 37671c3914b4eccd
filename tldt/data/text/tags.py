"""From tags to entities and back."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from tldt.data.text.sentence import Sentence


class Span(NamedTuple):
    """An entity, as positions of words."""

    start: int
    end: int
    """Exclusive."""
    label: str


def spans(tags: Sequence[str]) -> list[Span]:
    """The entities in BIO or BIOES tags, by conlleval's rules.

    An `I-` or `E-` that continues nothing starts an entity, so any prediction can be scored.
    """
    found = []
    start, label = 0, None
    for position, tag in enumerate(tags):
        if label is not None and (tag[0] not in "IE" or tag[2:] != label):
            found.append(Span(start, position, label))
            label = None
        if label is None and tag != "O":
            start, label = position, tag[2:]
        if label is not None and tag[0] in "ES":
            found.append(Span(start, position + 1, label))
            label = None
    if label is not None:
        found.append(Span(start, len(tags), label))
    return found


def tags_of(spans: Iterable[Span], length: int) -> tuple[str, ...]:
    """BIO tags for `length` words. The spans must not overlap."""
    tags = ["O"] * length
    for start, end, label in spans:
        if not 0 <= start < end <= length or any(tag != "O" for tag in tags[start:end]):
            raise ValueError(f"span {start}:{end} overlaps another or is not within {length} words")
        tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
    return tuple(tags)


def as_io(tags: Sequence[str]) -> tuple[str, ...]:
    """The tags as the IO scheme has them, in which neighbouring entities of one type are one."""
    return tags_of(spans([tag if tag == "O" else f"I{tag[1:]}" for tag in tags]), len(tags))


def mentions(sentences: Iterable[Sentence]) -> Counter[str]:
    """How many entities of each type the sentences hold."""
    return Counter(tag[2:] for sentence in sentences for tag in sentence.tags if tag[0] == "B")


def types_of(sentences: Iterable[Sentence]) -> tuple[str, ...]:
    """The entity types in the sentences, sorted."""
    return tuple(sorted(mentions(sentences)))


def without_types(sentence: Sentence, types: Container[str]) -> Sentence:
    """The sentence with the words of these types tagged O."""
    return Sentence(sentence.words, tuple("O" if tag[2:] in types else tag for tag in sentence.tags))
