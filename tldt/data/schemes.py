"""From tags as a file spells them, in IO, IOB1, BIO, BIOES, BILOU or BMES, to well-formed BIO."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from tldt.data import limits
from tldt.data.report import Place, Report, quote
from tldt.data.sentence import Sentence
from tldt.data.tags import Span, spans, tags_of
from tldt.errors import UserError

STRAY_TAG = "read a stray I- or E- tag as the start of an entity"
_UNCLOSED = "ended an entity that has no closing E- or L- tag"
_PREFIXED = re.compile(r"([BIESLUMbieslum])[-_‐‑–] *(\S.*)")
_SUFFIXED = re.compile(r"(.+)-([BIES])")
_SAME_AS = {"L": "E", "U": "S", "M": "I"}


class Draft(NamedTuple):
    """A sentence as a format found it, with its tags not yet checked."""

    words: Sequence[str]
    tags: Sequence[str]
    place: Place
    lines: Sequence[int] = ()
    """The line of each word, where they differ."""

    def place_of(self, position: int) -> Place:
        """Where the word at `position` is in the file."""
        return self.lines[position] if self.lines else self.place


def looks_like_tag(text: str) -> bool:
    """True of every tag except a bare type name, which could be any word."""
    return text in ("O", "o", "B", "I") or bool(_PREFIXED.fullmatch(text) or _SUFFIXED.fullmatch(text))


class TagReader:
    """Turns the drafts of one file into sentences. Which scheme it uses is known only at its end."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._canonical: dict[str, str] = {"O": "O"}
        self._types: set[str] = set()
        self._first: dict[str, tuple[str, Place]] = {}  # By prefix, or "bare": the first such tag.
        self._begins_after_gap = False
        self._mentions: Counter[str] = Counter()
        self._opening: tuple[str, Place] | None = None  # The type of the file's first word.

    def sentences(self, drafts: Iterable[Draft]) -> list[Sentence]:
        """The drafts that have words, with their tags in BIO."""
        return [sentence for draft in drafts if (sentence := self._sentence(draft))]

    def finish(self) -> None:
        """Keep the reports that are faults in the file's scheme, and drop those that are its rules."""
        report, prefixes = self._report, self._first.keys() - {"bare"}
        if "bare" in self._first and prefixes:
            (tag, place), other = self._first["bare"], self._first[min(prefixes)][0]
            raise report.error(place, f"{quote(tag)} is not a tag: expected O or one like {quote(other)}")
        if not prefixes & {"E", "S"}:
            report.withdraw(_UNCLOSED)
            if STRAY_TAG in report.counts and not self._begins_after_gap:
                report.withdraw(STRAY_TAG)
                io = "IO, in which neighbouring entities of one type are one"
                report.note(f"read the tags as {'IOB1' if 'B' in prefixes else io}")
        if "bare" in self._first and self._opening and self._mentions[self._opening[0]] == 1:
            label, place = self._opening
            report.note(f"kept {label!r} as a type, though it occurs once and may be a header", place)
        by_spelling = sorted(self._types, key=lambda label: (label.casefold(), label))
        for first, second in pairwise(by_spelling):
            if first.casefold() == second.casefold():
                report.note(f"kept {first!r} and {second!r} as two types, though they differ only in case")

    def _sentence(self, draft: Draft) -> Sentence | None:
        words, report = draft.words, self._report
        if len(words) != len(draft.tags):
            raise report.error(draft.place, f"{len(words)} words but {len(draft.tags)} tags")
        check_words(words, draft.place, report)
        tags = [self._canonical.get(tag) or self._parse(tag, draft, i) for i, tag in enumerate(draft.tags)]
        found = spans(tags)
        if self._opening is None and tags:
            self._opening = (tags[0][2:], draft.place_of(0))
        for start, end, label in found:
            self._mentions[label] += 1
            if tags[start][0] in "IE":
                report.note(STRAY_TAG, draft.place_of(start))
            elif start == 0 or tags[start - 1][2:] != label:
                self._begins_after_gap = True
            if tags[end - 1][0] in "BI":
                report.note(_UNCLOSED, draft.place_of(end - 1))
        if not all(map(str.strip, words)):
            words, found = self._without_blank_words(draft, found)
        if not words:
            report.note("left out a sentence with no words", draft.place)
            return None
        # Most words and all tags recur, and sharing them more than halves a corpus's memory.
        return Sentence(tuple(map(sys.intern, words)), tuple(map(sys.intern, tags_of(found, len(words)))))

    def _without_blank_words(self, draft: Draft, found: list[Span]) -> tuple[list[str], list[Span]]:
        for position, word in enumerate(draft.words):
            if not word.strip():
                self._report.note("left out a blank word and its tag", draft.place_of(position))
        kept_before = [0, *accumulate(bool(word.strip()) for word in draft.words)]
        moved = [Span(kept_before[start], kept_before[end], label) for start, end, label in found]
        return [word for word in draft.words if word.strip()], [s for s in moved if s.start < s.end]

    def _parse(self, spelling: str, draft: Draft, position: int) -> str:
        report, place = self._report, draft.place_of(position)
        tag = unicodedata.normalize("NFC", " ".join(spelling.split()))
        if tag in ("O", "o", "0"):
            if tag != "O":
                report.note(f"read the tag {tag!r} as the capital letter O", place)
            return "O"
        if match := _PREFIXED.fullmatch(tag):
            prefix, label = match.groups()
        elif match := _SUFFIXED.fullmatch(tag):
            label, prefix = match.groups()
        elif tag in ("B", "I"):
            prefix, label = tag, "entity"
        elif tag.isdecimal():
            raise report.error(place, f"the tag {tag} is a number: write tags by name, such as B-PER")
        elif not any(map(str.isalnum, tag)) or tag in ("B-", "I-"):
            word = quote(draft.words[position])
            raise report.error(place, f"{word} has no tag{f', only {quote(tag)}' if tag else ''}")
        elif tag[0] in "\"'[":
            raise report.error(place, f"{quote(tag)} is not a tag: it has quotes or brackets around it")
        else:
            prefix, label = "", tag
        if any(part == "O" or part[:2] in ("B-", "I-") for part in label.split()[1:]):
            raise report.error(
                place,
                f"{quote(tag)} is several tags. A table with a sentence in each row needs a header "
                "that calls its columns `text` and `tags`",
            )
        check_words([label], place, report)
        self._types.add(label)
        if len(self._types) > limits.MAX_TYPES:
            raise report.error(place, f"more than the limit of {limits.MAX_TYPES} entity types")
        if prefix.islower():
            report.note("read tag prefixes in lower case as capitals")
        prefix = _SAME_AS.get(prefix.upper(), prefix.upper())
        self._first.setdefault(prefix or "bare", (tag, place))
        self._canonical[spelling] = f"{prefix or 'I'}-{label}"
        return self._canonical[spelling]


def check_words(words: Sequence[str], place: Place, report: Report) -> None:
    """Refuse a sentence that is too long or is not valid Unicode."""
    if len(words) > limits.MAX_WORDS:
        raise too_long(place, report)
    try:
        "".join(words).encode()
    except UnicodeError:
        raise report.error(place, "the text has half of a character (a lone surrogate escape)") from None


def too_long(place: Place, report: Report) -> UserError:
    """The error for a sentence over the limit of words."""
    return report.error(
        place,
        f"the sentence that starts here is longer than the limit of {limits.MAX_WORDS:,} words. "
        "Split it; in a column file, a blank line ends a sentence",
    )
