"""How the public corpora that need more than reading become sentences to pre-train on."""

from pathlib import Path

from tldt.data.decoding import read_lines
from tldt.data.formats.json_file import json_values
from tldt.data.reader import read_corpus
from tldt.data.report import Report
from tldt.data.schemes import Draft, TagReader
from tldt.data.sentence import Sentence

_HEADERS = frozenset({"Question_ID", "Question_URL", "Answer_to_Question_ID"})
_PLACEHOLDERS = frozenset({"CODE_BLOCK", "OP_BLOCK"})


def read_stackoverflow(path: Path) -> list[Sentence]:
    """The posts' prose."""
    return list(filter(is_stackoverflow_prose, read_corpus(path, column=2).sentences))


def is_stackoverflow_prose(sentence: Sentence) -> bool:
    """False for a post's header, and for a placeholder of a block of code or output."""
    return sentence.words[0] not in _HEADERS and _PLACEHOLDERS.isdisjoint(sentence.words)


def read_fewnerd(path: Path) -> list[Sentence]:
    """The sentences of Few-NERD's episodes, less the few that are labelled in two ways.

    An episode tags five types, but only draws sentences that have none of its split's other types.
    So the episodes can be pooled.
    """
    report = Report(str(path))
    drafts: dict[tuple[str, ...], dict[tuple[str, ...], Draft]] = {}
    for line, episode in json_values("\n".join(read_lines(path, report)), report):
        match episode:
            case {"support": dict(support), "query": dict(query)}:
                for part in (support, query):
                    for words, tags in zip(part.get("word", ()), part.get("label", ()), strict=False):
                        drafts.setdefault(tuple(words), {})[tuple(tags)] = Draft(words, tags, line)
            case _:
                raise report.error(line, "expected an episode of Few-NERD, with `support` and `query`")
    agreed = (draft for found in drafts.values() if len(found) == 1 for draft in found.values())
    return TagReader(report).sentences(agreed)
