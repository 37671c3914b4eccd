"""Sentences about other things, which join the examples as sentences without entities.

People label sentences that have entities, and then tag documents that mostly have none. These stand in for
that text. Saved taggers are fitted with them on loading, so `background.txt` must never change.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tldt.data.text import Sentence, Words, mentions, types_of
from tldt.model.systems.base import Predictor

FILE = Path(__file__).with_name("background.txt")
# With fewer mentions of each type, a tagger misses too much to tell which sentences have no entity.
_FEWEST_MENTIONS, _SENTENCES_PER_MENTION = 8, 5


@cache
def first(count: int) -> list[Words]:
    """They are model-written, and come from the corpus `written`."""
    return [tuple(line.split()) for line in FILE.read_text(encoding="utf-8").splitlines()[:count]]


def candidates(support: Sequence[Sentence], most: int) -> list[Words]:
    """More for examples with more mentions, and one fewer for each example without any."""
    counts = mentions(support)
    earned = _SENTENCES_PER_MENTION * (counts.total() / max(1, len(counts)) - _FEWEST_MENTIONS)
    wanted = min(most, int(earned)) - sum(not types_of([each]) for each in support)
    return first(max(0, wanted))


def without_finds(sentences: Sequence[Words], judges: Sequence[Predictor]) -> list[Sentence]:
    """Those in which none of the judges finds an entity."""
    rows = zip(sentences, *(judge.tag(sentences) for judge in judges), strict=True)
    return [Sentence(words, tuple(tags[0])) for words, *tags in rows if all(set(t) == {"O"} for t in tags)]
