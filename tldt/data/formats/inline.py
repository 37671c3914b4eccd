"""One sentence to a line, with entities marked as in `Take [baby aspirin](drug) daily.`"""

import re
from collections.abc import Iterable, Iterator

from tldt.data.report import Place, Report, quote
from tldt.data.schemes import Draft
from tldt.data.words import split_words

MARKUP = re.compile(r"(?<!\\)\[((?:[^\[\]\\]|\\[^\n]){0,2000}+)\]\(([^()\[\]]{0,200}+)\)")
_ESCAPE = re.compile(r"\\([\[\]])")
_BROKEN = re.compile(r"(?<!\\)\]\(")
_SPACED_OUT = re.compile(r"(?<!\\)\] \(\w+\)")


def is_tokenised(sample: Iterable[str]) -> bool:
    """Whether the writer already put spaces between words, judged by the stops that end sentences."""
    endings = [text[-2:] for line in sample if (text := line.rstrip()).endswith(tuple(".?!。।۔؟"))]
    return 2 * sum(ending[0].isspace() for ending in endings) > len(endings)


def read_inline(lines: Iterable[str], tokenised: bool, report: Report) -> Iterator[Draft]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield parse_markup(line, tokenised, number, report)


def parse_markup(line: str, tokenised: bool, place: Place, report: Report) -> Draft:
    words: list[str] = []
    tags: list[str] = []
    pieces = MARKUP.split(line)  # Plain text, entity, label, plain text, ...
    previous = ""
    for index, piece in enumerate(pieces):
        if index % 3 == 2:
            continue
        if index % 3 == 0 and _BROKEN.search(piece):
            raise report.error(
                place,
                f"markup is unclosed or nested in {quote(piece.strip())}. "
                "Write [words](type), and \\[ or \\] for a bracket that is text",
            )
        if _SPACED_OUT.search(piece):
            report.note("read `[words] (type)` as plain text, because of the space", place)
        text = _ESCAPE.sub(r"\1", piece)
        if previous[-1:].isalnum() and text[:1].isalnum() and len(split_words(previous[-1] + text[0])) == 1:
            report.note("split a word where markup cuts it", place)
        previous = text or previous
        found = text.split() if tokenised else [text[start:end] for start, end in split_words(text)]
        words += found
        if index % 3 == 0:
            tags += ["O"] * len(found)
            continue
        label = pieces[index + 1].strip()
        if not found or not label or "://" in label:
            raise report.error(place, f"{quote(f'[{piece}]({label})')} must have both words and a type")
        tags += [f"B-{label}"] + [f"I-{label}"] * (len(found) - 1)
    return Draft(words, tags, place)
