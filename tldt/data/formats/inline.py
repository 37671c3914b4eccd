"""One sentence to a line, with entities marked as in `Take [baby aspirin](drug) daily.`"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from tldt.data.files import Place, Report, quote
from tldt.data.formats.offsets import Marked, limited, tag_words
from tldt.data.formats.schemes import Draft
from tldt.data.text import word_offsets

MARKUP = re.compile(r"(?<!\\)\[((?:[^\[\]\\]|\\[^\n]){0,2000}+)\]\(([^()\[\]]{0,200}+)\)")
_WORD = re.compile(r"\S+")
_ESCAPE = re.compile(r"\\([\[\]])")
_BROKEN = re.compile(r"(?<!\\)\]\(")
_SPACED_OUT = re.compile(r"(?<!\\)\] \(\w+\)")


def is_tokenised(sample: Iterable[str]) -> bool:
    """Whether the writer already put spaces between words, judged by the stops that end sentences."""
    endings = [text[-2:] for line in sample if (text := line.rstrip()).endswith(tuple(".?!。।۔؟"))]
    return 2 * sum(ending[0].isspace() for ending in endings) > len(endings)


def read_inline(lines: Iterable[str], tokenised: bool, report: Report) -> Iterator[Draft]:
    """A sentence for each line that is not blank."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            with report.one_record():
                yield parse_markup(line, tokenised, number, report)


def parse_markup(line: str, tokenised: bool, place: Place, report: Report) -> Draft:
    """One line's words and tags. A `tokenised` line is split at spaces only."""
    pieces = MARKUP.split(line)  # Plain text, entity, label, plain text, ...
    for piece in pieces[::3]:
        if _BROKEN.search(piece):
            raise report.error(
                place,
                f"markup is unclosed or nested in {quote(piece.strip())}. "
                "Write [words](type), and \\[ or \\] for a bracket that is text",
            )
        if _SPACED_OUT.search(piece):
            report.note("read `[words] (type)` as plain text, because of the space", place)
    texts = [_ESCAPE.sub(r"\1", piece) for index, piece in enumerate(pieces) if index % 3 != 2]
    text, edges = "".join(texts), list(accumulate(map(len, texts[:-1])))
    marked = []
    for entity, label, start, end in zip(pieces[1::3], pieces[2::3], edges[::2], edges[1::2], strict=True):
        if not entity.strip() or not label.strip() or "://" in label:
            raise report.error(place, f"{quote(f'[{entity}]({label})')} must have both words and a type")
        marked.append(Marked(start, end, label.strip(), None))

    # Brackets are typed by hand and cannot be off by one, so they always end a word.
    offsets: list[tuple[int, int]] = []
    words = (match.span() for match in _WORD.finditer(text)) if tokenised else word_offsets(text)
    for start, end in limited(words, place, report):
        cuts = sorted(set(edges[bisect_right(edges, start) : bisect_left(edges, end)]))
        if any(text[cut - 1 : cut + 1].isalnum() for cut in cuts):
            report.note("split a word where markup cuts it", place)
        offsets += pairwise([start, *cuts, end])
    return tag_words(text, offsets, marked, place, report)
