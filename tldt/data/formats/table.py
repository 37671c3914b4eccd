"""CSV and TSV with a header and one sentence in each row."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tldt.data.formats import names
from tldt.data.formats.layout import MAX_TITLE_ROWS
from tldt.data.formats.rows import CellRow, Dialect, candidates, split_rows
from tldt.data.report import Report, quote
from tldt.data.schemes import looks_like_tag

_LIST = re.compile(r"""\[\s*(\]$|['"{(\[\d])""")
_ENTITY_TAG = re.compile(r"\b[BI]-[^\W\d]")
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")


class Table(NamedTuple):
    """The dialect and header of a file with one sentence in each row."""

    dialect: Dialect
    header: CellRow


def find_table(sample: list[str]) -> Table | None:
    """None if no header names a column of sentences, or if the rows below it hold single words."""
    found = []
    for dialect, rows in candidates(sample, "\t,;"):
        filled = [row for row in rows if row.cells]
        for position, header in enumerate(filled[: MAX_TITLE_ROWS + 1]):
            # A lone "text" further down is more likely to be text than a header.
            if (position == 0 or len(header.cells) > 1) and _heads_sentences(header, filled[position + 1 :]):
                found.append(Table(dialect, header))
                break
    return max(found, key=lambda table: len(table.header.cells), default=None)


def table_records(
    lines: Iterable[str], table: Table, report: Report
) -> Iterator[tuple[int, dict[str, object]]]:
    """Each row as the record that it would be in JSON, with its line."""
    header = table.header.cells
    lists = names.matching(header, names.WORDS + names.TAGS + names.SPANS)
    for name in names.matching(header, names.WORDS + names.TEXT) + lists:
        if header.count(name) > 1:
            raise report.error(table.header.line, f"two columns are called {name!r}")
    for line, cells, _ in split_rows(lines, table.dialect, report):
        if not cells or line == table.header.line:
            continue
        if line < table.header.line or cells == header:
            report.note(f"skipped {quote(' '.join(cells))} as a title or header", line)
            continue
        if len(cells) > len(header):
            raise report.error(
                line, f"{len(cells)} cells under a header of {len(header)}: put cells with commas in quotes"
            )
        record: dict[str, object] = dict(zip(header, cells + [""] * len(header), strict=False))
        for name in lists:
            record[name] = _parse_list(str(record[name]), line, report)
        yield line, record


def labelled_records(
    lines: Iterable[str], table: Table, column: int | None, report: Report
) -> Iterator[tuple[int, dict[str, object]]]:
    """The rows, with their labels from `column` if one is chosen, or else from where the header says."""
    header = table.header.cells
    texts = names.matching(header, names.WORDS + names.TEXT)
    others = [name for name in header if name not in texts]
    chosen = header[column - 1] if column and column <= len(header) else None
    if column and (chosen is None or others.count(chosen) != 1):
        raise report.error(table.header.line, f"column {column} must hold labels, under a name of its own")
    for line, record in table_records(lines, table, report):
        if chosen is not None:
            cell = record[chosen]
            labels = _parse_list(cell, line, report) if isinstance(cell, str) else cell
            yield line, {name: record[name] for name in texts} | {"labels": labels}
            continue
        for read in names.matching(header, names.TAGS + names.SPANS)[:1]:
            for name in others:
                if record[name] != record[read] and _ENTITY_TAG.search(str(record[name])):
                    report.note(
                        f"read the column {read!r}, though {name!r} has other tags: --column N chooses", line
                    )
        yield line, record


def _heads_sentences(header: CellRow, body: list[CellRow]) -> bool:
    texts = names.matching(header.cells, names.WORDS + names.TEXT)
    # A line of prose can have "data" or "text" between two commas.
    if not texts or any(cell.endswith((".", "!")) or "](" in cell for cell in header.cells):
        return False

    def cells_under(name: str) -> list[str]:
        index = header.cells.index(name)
        return [row.cells[index] for row in body if index < len(row.cells)]

    labels = [
        cell for name in names.matching(header.cells, names.TAGS + names.SPANS) for cell in cells_under(name)
    ]
    if any(_LIST.match(cell) or _is_several_tags(cell) for cell in labels):
        return True
    sentences = cells_under(texts[0])
    several_words = sum(" " in cell or "](" in cell for cell in sentences)
    return 2 * several_words > len(body) and not any(map(looks_like_tag, labels))


def _is_several_tags(cell: str) -> bool:
    parts = cell.replace(",", " ").split()
    return len(parts) > 1 and ("O" in parts or all(map(looks_like_tag, parts)))


def _parse_list(cell: str, line: int, report: Report) -> object:
    """A list as JSON, Python or NumPy prints it. Any other cell stays the text that it is."""
    if not (_LIST.match(cell) and cell.endswith("]")):
        return cell
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        pass
    # NumPy leaves the commas out, and Python would then join the strings into one.
    if not _STRING.sub("", cell[1:-1]).strip():
        cell = f"[{','.join(_STRING.findall(cell))}]"
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(cell)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise report.error(line, f"{quote(cell)} is not a list that can be read") from None
