"""How the public corpora that need more than reading become sentences to pre-train on."""

from pathlib import Path

from tldt.data.reading.reader import read_corpus
from tldt.data.text import Sentence

_HEADERS = frozenset({"Question_ID", "Question_URL", "Answer_to_Question_ID"})
_PLACEHOLDERS = frozenset({"CODE_BLOCK", "OP_BLOCK"})


def read_stackoverflow(path: Path) -> list[Sentence]:
    """The posts' prose."""
    return list(filter(is_stackoverflow_prose, read_corpus(path, column=2, unchecked="keep").sentences))


def is_stackoverflow_prose(sentence: Sentence) -> bool:
    """False for a post's header, and for a placeholder of a block of code or output."""
    return sentence.words[0] not in _HEADERS and _PLACEHOLDERS.isdisjoint(sentence.words)


def read_fewnerd(path: Path) -> list[Sentence]:
    """The sentences of Few-NERD's episodes, less the few that are labelled in two ways.

    An episode tags five types, but only draws sentences that have none of its split's other types.
    So the episodes can be pooled.
    """
    taggings: dict[tuple[str, ...], set[Sentence]] = {}
    for sentence in read_corpus(path, unchecked="keep").sentences:
        taggings.setdefault(sentence.words, set()).add(sentence)
    return [sentence for found in taggings.values() if len(found) == 1 for sentence in found]
