"""What people and annotation tools call the fields of a record or the columns of a table."""

import re
from collections.abc import Iterable
from functools import lru_cache

# In order of preference, and as `plain` spells them.
WORDS = ("tokens", "words", "token", "word", "form", "seqins", "tokenizedtext")
TEXT = ("text", "sentence", "content", "utterance", "fulltext", "data")
TAGS = (
    *("nertags", "nertag", "ner", "tags", "tag", "labels", "label", "nerlabels", "nerlabel"),
    *("biotags", "biotag", "bio", "iobtags", "iobtag", "iob", "ne", "entity", "seqouts"),
)
SPANS = ("spans", "entities", "ents", "labels", "label", "annotations", "annotation")
SENTENCE_ID = (
    *("sentenceid", "sentid", "sentence", "sent", "sentenceidx", "sentenceindex"),
    *("sentenceno", "sentencenum", "sentencenumber"),
)
_PREDICTED = re.compile(r"y?pred(icted|iction)?(ner|bio)?(tag|label|span|ent|entitie)?s?|(tag|label)s?pred")


def predicted(names: Iterable[str]) -> list[str]:
    """Those that a model's output goes by, such as `pred_tags`, `predictions` and `y_pred`."""
    return [name for name in names if _PREDICTED.fullmatch(plain(name))]


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """`Sentence #`, `ner_tags` and `NER Tags` without their case and punctuation."""
    return "".join(filter(str.isalnum, name.lower()))


def matching(names: Iterable[str], wanted: Iterable[str]) -> list[str]:
    """Those of `names` that are wanted, the best first."""
    by_plain = {plain(name): name for name in reversed(list(names))}
    return [by_plain[name] for name in wanted if name in by_plain]
