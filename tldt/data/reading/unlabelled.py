"""Notices rows that nobody has labelled yet, which an annotation tool exports as having no entities.

There are two signs. Rows without entities come in one long run at an end of the file. And they hold,
unmarked, the very words that are always entities in the other rows.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from tldt.data.formats.schemes import Status
from tldt.data.text import Sentence, Words, spans

_FEWEST, _LEAST_SHARE, _CHANCE = 10, 0.2, 1e-6
_ENOUGH_NAMES = 5
_LONGEST_NAME = 4


def unlabelled_rows(sentences: Sequence[Sentence], statuses: Sequence[Status]) -> list[int]:
    """The positions of the rows in doubt."""
    is_empty = [set(each.tags) == {"O"} for each in sentences]
    doubted = [at for at, status in enumerate(statuses) if is_empty[at] and status in ("typed", "exported")]
    if all(is_empty) or len(doubted) < max(_FEWEST, _LEAST_SHARE * len(sentences)):
        return []
    names = _Names([each for each, empty in zip(sentences, is_empty, strict=True) if not empty])
    positions, is_doubted = range(len(sentences)), set(doubted).__contains__
    first, last = (sorted(takewhile(is_doubted, order)) for order in (positions, reversed(positions)))
    run = first if len(first) > len(last) else last
    usual = (sum(is_empty) - len(run) + 1) / (len(sentences) - len(run) + 2)
    if len(run) >= max(_FEWEST, _LEAST_SHARE * len(sentences)) and usual ** len(run) < _CHANCE:
        found, expected = names.rows_with_any([sentences[at] for at in run]), names.rate * len(run)
        # Where few names recur, their absence shows nothing. A run that was typed is then taken as meant.
        is_unclear = expected < _ENOUGH_NAMES and statuses[run[0]] == "exported"
        return run if is_unclear or found > max(2, expected / 4) else []
    found = names.rows_with_any([sentences[at] for at in doubted])
    return doubted if found >= max(_ENOUGH_NAMES, names.rate * len(doubted) / 2) else []


class _Names:
    """The runs of words that are an entity wherever they occur in the labelled rows."""

    def __init__(self, labelled: Sequence[Sentence]) -> None:
        marked = [{each.words[start:end] for start, end, _ in spans(each.tags)} for each in labelled]
        rows = Counter(name for names in marked for name in names)
        self._names = set(rows)
        for each in labelled:
            outside = tuple(
                word if tag == "O" else "" for word, tag in zip(each.words, each.tags, strict=True)
            )
            self._names -= _runs(outside)
        recurring = {name for name in self._names if rows[name] > 1 and len(name) <= _LONGEST_NAME}
        self.rate = sum(not recurring.isdisjoint(names) for names in marked) / len(marked)
        """The share of labelled rows that have a name which another has too."""

    def rows_with_any(self, sentences: Sequence[Sentence]) -> int:
        return sum(not self._names.isdisjoint(_runs(each.words)) for each in sentences)


def _runs(words: Words) -> set[Words]:
    return {
        words[start : start + size] for size in range(1, _LONGEST_NAME + 1) for start in range(len(words))
    }
