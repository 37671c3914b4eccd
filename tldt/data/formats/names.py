"""What people and annotation tools call the fields of a record or the columns of a table."""

from collections.abc import Iterable
from functools import lru_cache

# In order of preference, and as `plain` spells them.
WORDS = ("tokens", "words", "token", "word", "form", "seqins")
TEXT = ("text", "sentence", "content", "utterance", "data")
TAGS = (
    *("nertags", "nertag", "ner", "tags", "tag", "labels", "label", "nerlabels", "nerlabel"),
    *("biotags", "biotag", "bio", "iobtags", "iobtag", "iob", "ne", "entity", "seqouts"),
)
SPANS = ("spans", "entities", "ents", "labels", "label", "annotations")
SENTENCE_ID = (
    *("sentenceid", "sentid", "sentence", "sent", "sentenceidx", "sentenceindex"),
    *("sentenceno", "sentencenum", "sentencenumber"),
)


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """`Sentence #`, `ner_tags` and `NER Tags` without their case and punctuation."""
    return "".join(filter(str.isalnum, name.lower()))


def matching(names: Iterable[str], wanted: Iterable[str]) -> list[str]:
    """Those of `names` that are wanted, the best first."""
    by_plain = {plain(name): name for name in reversed(list(names))}
    return [by_plain[name] for name in wanted if name in by_plain]
