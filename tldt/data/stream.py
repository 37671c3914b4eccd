"""Unlabelled input of any size, one sentence at a time and in constant memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from tldt.data import limits
from tldt.data.decoding import decode_lines, open_bytes
from tldt.data.formats.columns import language_prefix, read_columns
from tldt.data.formats.inline import MARKUP, is_tokenised, parse_markup, read_inline
from tldt.data.formats.json_file import is_json, json_values
from tldt.data.formats.layout import find_layout
from tldt.data.formats.records import Record, as_record, bare_text, text_of, words_of
from tldt.data.formats.rows import split_rows
from tldt.data.formats.table import find_table, table_records
from tldt.data.report import Place, Report, quote
from tldt.data.schemes import check_words
from tldt.data.words import locate_words, split_words
from tldt.errors import unknown

INPUT_FORMATS = ("text", "columns", "jsonl", "table", "inline")
_SAMPLE_LINES = 200


@dataclass(frozen=True, slots=True)
class Item:
    """A sentence to tag."""

    words: tuple[str, ...]
    text: str
    """As it was given or, where only words were, those joined by spaces."""
    offsets: tuple[tuple[int, int], ...]
    """Where each word lies in `text`."""

    @classmethod
    def from_text(cls, text: str) -> "Item":
        """Raw text, split into words."""
        offsets = tuple(split_words(text))
        return cls(tuple(text[start:end] for start, end in offsets), text, offsets)

    @classmethod
    def from_words(cls, words: Sequence[str], text: str | None = None) -> "Item":
        """`text` is kept if it consists of these words."""
        offsets = None if text is None else locate_words(words, text)
        if text is None or offsets is None:
            text, offsets, start = " ".join(words), [], 0
            for word in words:
                offsets.append((start, start + len(word)))
                start += len(word) + 1
        return cls(tuple(words), text, tuple(offsets))


def read_items(
    source: Path | str, *, format: str | None = None, warn: Callable[[str], object] | None = None
) -> Iterator[Item]:
    """The sentences of a file, or of standard input for "-". Each has at least one word.

    `format` is one of `INPUT_FORMATS`, and is otherwise told from the first lines. Labels in the input
    are ignored. When it ends, `warn` is called with each kind of thing that was skipped or repaired.
    """
    if format is not None and format not in INPUT_FORMATS:
        raise unknown("input format", format, INPUT_FORMATS)
    report = Report("standard input" if source == "-" else str(source))
    with open_bytes(source, report) as stream:
        lines: Iterator[str] = decode_lines(stream, report, longest=limits.MAX_STREAMED_LINE)
        # These two need no look ahead, so a pipe gets each answer as soon as it has sent the line.
        sample = [] if format in ("text", "jsonl") else list(islice(lines, _SAMPLE_LINES))
        for line, item in _items(chain(sample, lines), format, sample, report):
            check_words((item.text,), line, report)
            check_words(item.words, line, report)
            if item.words:
                yield item
            else:
                report.note("left out a sentence with no words", line)
    for repair in report.repairs():
        if warn:
            warn(f"{report.source}: {repair}")


def _guess(name: str, sample: list[str]) -> str:
    if is_json(name, sample):
        return "jsonl"
    if find_table(sample):
        return "table"
    if name.lower().removesuffix(".gz").endswith((".conll", ".conllu", ".bio", ".iob", ".iob2")):
        return "columns"
    layout = find_layout(sample)
    filled = [line.strip() for line in sample if line.strip() and not line.startswith("#")]
    if 2 * sum(map(_has_markup, filled)) > len(filled):
        return "inline"
    if layout.regularity < 0.9 or not filled:
        return "text"
    if layout.header:
        return "columns"
    tabbed = 2 * sum("\t" in line for line in filled) > len(filled)
    if layout.tag is not None:
        # Prose can have "B-12" or the Portuguese "O" in the same place on each of a few lines.
        sure = tabbed or (layout.tag > 0 and len(filled) > 1 and layout.width <= 5)
        return "columns" if sure else "text"
    words = (line.split("\t")[layout.word] for line in filled if line.count("\t") >= layout.word)
    single = sum(len(split_words(word)) == 1 for word in words)
    return (
        "columns"
        if len(filled) > 1 and (tabbed or layout.width == 1) and 2 * single > len(filled)
        else "text"
    )


def _has_markup(text: str) -> bool:
    # Links in Markdown look like markup too, but their "labels" have a slash or a dot.
    return any(not set(match[2]) & set("/.#") for match in MARKUP.finditer(text))


def _items(
    lines: Iterable[str], named_format: str | None, sample: list[str], report: Report
) -> Iterator[tuple[Place, Item]]:
    format = named_format or _guess(report.source, sample)
    if format == "text":
        yield from ((number, Item.from_text(line)) for number, line in enumerate(lines, 1) if line.strip())
    elif format == "columns":
        yield from _from_columns(lines, sample, report)
    elif format == "inline":
        for draft in read_inline(lines, is_tokenised(sample), report):
            yield draft.place, Item.from_words(draft.words)
    else:
        records = _rows(lines, sample, report) if format == "table" else _json_lines(lines, report)
        yield from _from_records(records, report, find_markup=named_format is None)


def _from_records(
    records: Iterator[tuple[int, Record]], report: Report, *, find_markup: bool
) -> Iterator[tuple[Place, Item]]:
    head = list(islice(records, _SAMPLE_LINES)) if find_markup else []
    texts = [text for _, record in head if (text := bare_text(record)) is not None]
    marked_up = len(texts) == len(head) and any(map(_has_markup, texts))
    tokenised = is_tokenised(texts)
    for line, record in chain(head, records):
        if marked_up and (text := bare_text(record)) is not None:
            report.note("took the markup out of the text")
            yield line, Item.from_words(parse_markup(text, tokenised, line, report).words)
        else:
            yield line, _from_record(record, line, report)


def _rows(lines: Iterable[str], sample: list[str], report: Report) -> Iterator[tuple[int, Record]]:
    if (table := find_table(sample)) is None:
        raise report.error(1, "expected a header that calls the column of sentences `text`")
    return table_records(lines, table, report)


def _json_lines(lines: Iterable[str], report: Report) -> Iterator[tuple[int, Record]]:
    for number, line in enumerate(lines, 1):
        if line.strip() in ("[", "{") or line.lstrip().startswith("[{"):
            raise report.error(number, "input to tag must be JSON Lines: one whole object on each line")
        for _, value in json_values(line, report, number):
            yield number, {"text": value} if isinstance(value, str) else as_record(value, number, report)


def _from_columns(lines: Iterable[str], sample: list[str], report: Report) -> Iterator[tuple[Place, Item]]:
    layout = replace(find_layout(sample), possible_tags=())  # Tags are ignored here.
    rows = (row.cells for row in split_rows(sample, layout.dialect, report) if row.line >= layout.first_line)
    prefix = language_prefix(cells[layout.word] for cells in rows if len(cells) > layout.word)
    if prefix:
        report.note(f"removed the prefix {prefix!r} from the words")
    for draft in read_columns(lines, layout, report):
        words = [word.removeprefix(prefix) for word in draft.words]
        yield draft.place, _from_words(words, None, draft.place, report)


def _from_record(record: Record, line: int, report: Report) -> Item:
    words, text = words_of(record, line, report), text_of(record)
    if words is not None:
        return _from_words(words, text, line, report)
    if text is None:
        raise report.error(line, f"found neither `tokens` nor `text` among {quote(list(record))}")
    return Item.from_text(text)


def _from_words(words: Sequence[str], text: str | None, line: Place, report: Report) -> Item:
    """Blank words go as they do in the corpus reader, so that the output can be scored against the input."""
    kept = [word for word in words if word.strip()]
    if len(kept) < len(words):
        report.note("left out a blank word", line)
    return Item.from_words(kept, text)
