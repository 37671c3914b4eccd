"""The one reader of labelled text: for corpora, support sets and files to be scored."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from tldt.data.decoding import decode_lines, read_bytes
from tldt.data.episodes import Episode
from tldt.data.formats.arrow import HUB_PREFIX, PARQUET_MAGIC, hub_records, parquet_records
from tldt.data.formats.columns import language_prefix, read_columns
from tldt.data.formats.inline import MARKUP, is_tokenised, read_inline
from tldt.data.formats.json_file import find_episodes, find_records, is_json, json_values, rasa_records
from tldt.data.formats.layout import find_layout, require_column, require_tags
from tldt.data.formats.records import ASSUMED_NAMES, read_records
from tldt.data.formats.rows import SAMPLE_LINES
from tldt.data.formats.table import find_table, labelled_records
from tldt.data.report import Report
from tldt.data.schemes import STRAY_TAG, Draft, TagReader
from tldt.data.sentence import Sentence
from tldt.data.tags import mentions

_COLUMN_UNUSED = "ignored the choice of a column, since the format has none to choose from"
_ENDS_WITH_TAG = re.compile(r"(\t|^\S+[ ,;])(O|[BIESLU]-\S+)\s*$")


@dataclass(frozen=True)
class Corpus:
    """What one labelled file holds."""

    sentences: list[Sentence]
    repairs: list[str]
    """Everything that was changed, left out or assumed, with where."""
    episodes: list[Episode]
    """Empty unless the file holds ready-made episodes, whose sentences are also in `sentences`."""


def read_corpus(path: Path | str, *, tag_names: Sequence[str] = (), column: int | None = None) -> Corpus:
    """Read a file in any of the formats in docs/data.md, or `hf:OWNER/NAME` from the Hub.

    `tag_names` names tags that are numbers, where the data does not name them itself. `column`, counted
    from 1, chooses the tags in a column file or a table.
    """
    report = Report(str(path))
    if column is not None:
        if column < 1:
            raise report.error(None, f"columns are counted from 1, so there is no column {column}")
        report.note(_COLUMN_UNUSED)
    tags = TagReader(report)
    episodes: list[Episode] = []
    drafts = _drafts(path, tag_names, column, tags, episodes, report)
    sentences = tags.sentences(drafts) or [s for e in episodes for s in e.support + e.queries]
    # Under another corpus's table, numbers give tags in an order that makes no sense.
    if ASSUMED_NAMES in report.counts and 20 * report.counts.get(STRAY_TAG, 0) > mentions(sentences).total():
        raise report.error(None, "its numbered tags do not follow the expected table: write tags by name")
    tags.finish()
    if not sentences:
        raise report.error(None, "; ".join(["there are no sentences in it", *report.repairs()]))
    if not episodes:
        sentences = _without_language_prefix(sentences, report)
    return Corpus(sentences, report.repairs(), episodes)


def _drafts(
    path: Path | str,
    tag_names: Sequence[str],
    column: int | None,
    tags: TagReader,
    episodes: list[Episode],
    report: Report,
) -> Iterable[Draft]:
    """The file's sentences or, if it holds episodes, none: those are added to `episodes`."""
    if str(path).startswith(HUB_PREFIX):
        return read_records(hub_records(str(path), report), report, tag_names)
    content = read_bytes(Path(path), report)
    if content.startswith(PARQUET_MAGIC) and b"\0" in content:
        return read_records(parquet_records(content, report), report, tag_names)
    rest = decode_lines(io.BytesIO(content), report)
    sample = list(islice(rest, SAMPLE_LINES))
    lines = chain(sample, rest)
    if not is_json(str(path), sample):
        return _text_drafts(lines, sample, tag_names, column, report)
    values = json_values("\n".join(lines), report)
    head = list(islice(values, 2))
    if len(head) == 1 and (examples := rasa_records(head[0][1], report)) is not None:
        return read_records(examples, report)
    for parts in find_episodes(head[0][1], report) if len(head) == 1 else ():
        support, queries = (tuple(tags.sentences(read_records(part, report, tag_names))) for part in parts)
        if not support or not queries:
            raise report.error(f"episode {len(episodes) + 1}", "its support or its queries have no words")
        episodes.append(Episode(support, queries))
    return () if episodes else read_records(find_records(chain(head, values)), report, tag_names)


def _text_drafts(
    lines: Iterator[str], sample: list[str], tag_names: Sequence[str], column: int | None, report: Report
) -> Iterable[Draft]:
    if not any(map(str.strip, sample)) and len(sample) < SAMPLE_LINES:
        report.withdraw(_COLUMN_UNUSED)
        return ()
    if table := find_table(sample):
        report.withdraw(_COLUMN_UNUSED)
        return read_records(labelled_records(lines, table, column, report), report, tag_names)
    marked = sum(bool(MARKUP.search(line)) for line in sample)
    layout = find_layout(sample)
    tagged = sum(bool(_ENDS_WITH_TAG.search(line)) for line in sample) if marked else 0
    in_columns = layout.tag is not None and layout.regularity > 0.9 and 2 * marked < len(sample)
    if marked > tagged and not in_columns:
        return read_inline(lines, is_tokenised(sample), report)
    if column is not None:
        require_column(sample, column, report)
        report.withdraw(_COLUMN_UNUSED)
        layout = find_layout(sample, column)
    require_tags(layout, report)
    return read_columns(lines, layout, report)


def _without_language_prefix(sentences: list[Sentence], report: Report) -> list[Sentence]:
    prefix = language_prefix(word for sentence in sentences for word in sentence.words)
    if not prefix:
        return sentences
    report.note(f"removed the prefix {prefix!r} from every word")
    return [Sentence(tuple(word.removeprefix(prefix) for word in s.words), s.tags) for s in sentences]
