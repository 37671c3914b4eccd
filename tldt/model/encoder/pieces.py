"""Turn words into the encoder's inputs without losing any.

Every word gets at least one piece, and a sentence longer than the encoder's window is read in
overlapping windows, each of which answers for the words in its middle.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, groupby
from typing import Any

from tldt.data.text import Words
from tldt.model.encoder.windows import case_of, windows_of

CASES, CASE_STEP = 4, 1 << 24
"""A cutter that marks case adds `CASE_STEP` times the kind of a word's capitals to each of its ids."""
_REMEMBERED_WORDS = 100_000
# Only a word's first pieces are read, and some tokenizers take quadratic time.
_LONGEST_WORD = 2000


@dataclass(frozen=True, slots=True)
class Window:
    """One input of the encoder."""

    ids: list[int]
    firsts: list[int]
    """The position of the first piece of each word that this window answers for."""
    segments: list[int] | None = None
    sizes: list[int] = field(default_factory=list)
    """How many pieces each of those words has."""


def word_pieces(tokenizer: Any, words: Sequence[str]) -> list[list[int]]:
    """The piece ids that each word has after a space."""

    def encode(texts: list[str]) -> list[list[int]]:
        # A word that spells a special token, such as [SEP], is only text.
        return tokenizer(texts, add_special_tokens=False, split_special_tokens=True, verbose=False)[
            "input_ids"
        ]

    space = _space_for(tokenizer)
    return encode([word and space + word[:_LONGEST_WORD] for word in words])


def _space_for(tokenizer: Any) -> str:
    """Some byte-level tokenizers, ModernBERT's among them, ignore `add_prefix_space`."""
    alone, twice = tokenizer(["a", "a a"], add_special_tokens=False)["input_ids"]
    return "" if twice == alone + alone else " "


class PieceCutter:
    """Cuts words into the pieces that they have in running text."""

    def __init__(self, tokenizer: Any, *, window: int) -> None:
        self.tokenizer = tokenizer
        self.pad_id: int = tokenizer.pad_token_id or 0
        self._blank_id = self.pad_id if tokenizer.unk_token_id is None else tokenizer.unk_token_id
        self._window = window
        self._single = _template(tokenizer, "a")
        self._room = window - sum(len(ids) for ids, _ in self._single if ids is not None)
        self._marks_case = False
        self._known: dict[str, list[int]] = {}

    def mark_case(self) -> None:
        """Have ids also say how their word is capitalised, from now on."""
        self._marks_case = True
        self._known.clear()

    def description(self) -> dict[str, Any]:
        """What another program needs, beside the tokenizer, to cut a sentence in the same way."""
        runs = [ids for ids, _ in self._single]
        before, after = (
            list(chain(*filter(None, part))) for part in (runs[: runs.index(None)], runs[runs.index(None) :])
        )
        known = {"space": _space_for(self.tokenizer), "unknown": self._blank_id, "most_pieces": self._window}
        return {
            "before": before,
            "after": after,
            "longest_word": _LONGEST_WORD,
            "padding": self.pad_id,
            **known,
        }

    def pieces(self, sentences: Sequence[Words]) -> list[list[list[int]]]:
        """Piece ids by sentence and word."""
        if len(self._known) > _REMEMBERED_WORDS:
            self._known.clear()
        new = list({word for words in sentences for word in words if word not in self._known})
        if new:
            for word, ids in zip(new, word_pieces(self.tokenizer, new), strict=True):
                mark = CASE_STEP * case_of(word) * self._marks_case
                self._known[word] = [
                    each + mark for each in ids[: max(1, self._room // 4)] or [self._blank_id]
                ]
        return [[self._known[word] for word in words] for words in sentences]

    def windows(self, sentences: Sequence[Words]) -> list[list[Window]]:
        """Cut each sentence into windows whose `firsts` cover its words once each, in order."""
        return [
            [_fill(self._single, [part]) for part in _cut(pieces, self._room)]
            for pieces in self.pieces(sentences)
        ]

    def pair_windows(self, first: Words, others: Sequence[Words]) -> list[list[tuple[Window, range, range]]]:
        """Make the inputs that join each of `others` to `first`.

        With each come the words of either sentence that it answers for: long ones pair up part by part.
        """
        template = _template(self.tokenizer, "a", "b")
        room = (self._window - sum(len(ids) for ids, _ in template if ids is not None)) // 2
        left, *rights = (list(_cut(pieces, room)) for pieces in self.pieces([first, *others]))
        return [
            [(_fill(template, [a, b]), a.words, b.words) for a in left for b in right] for right in rights
        ]


@dataclass(frozen=True, slots=True)
class _Part:
    ids: list[int]
    firsts: list[int]
    sizes: list[int]
    words: range


# Runs of special ids, with None where a sentence goes, each with its segment id.
_Template = list[tuple[list[int] | None, int]]


def _template(tokenizer: Any, *probes: str) -> _Template:
    probe = tokenizer(*probes, return_special_tokens_mask=True)
    ids = probe["input_ids"]
    rows = zip(probe["special_tokens_mask"], probe.get("token_type_ids", [0] * len(ids)), ids, strict=True)
    return [
        ([row[2] for row in run] if special else None, segment)
        for (special, segment), run in groupby(rows, key=lambda row: row[:2])
    ]


def _fill(template: _Template, parts: list[_Part]) -> Window:
    ids: list[int] = []
    firsts: list[int] = []
    segments: list[int] = []
    remaining = iter(parts)
    for run, segment in template:
        if run is None:
            part = next(remaining)
            firsts += [len(ids) + first for first in part.firsts]
            run = part.ids
        ids += run
        segments += [segment] * len(run)
    return Window(ids, firsts, segments if any(segments) else None, [n for part in parts for n in part.sizes])


def _cut(pieces: list[list[int]], room: int) -> Iterator[_Part]:
    sizes = list(map(len, pieces))
    offsets = [0, *accumulate(sizes)]
    for read, own in windows_of(sizes, room):
        firsts = [offsets[word] - offsets[read.start] for word in own]
        ids = list(chain.from_iterable(pieces[read.start : read.stop]))
        yield _Part(ids, firsts, sizes[own.start : own.stop], own)
