"""CoNLL-U, with entities in its last column as `NER=B-PER`, and spaCy's `word|TAG` lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from tldt.data.files import Report, quote
from tldt.data.formats.schemes import Draft

MISC_COLUMN = 10
_FEATURE = re.compile(r"(?:^|\|)([\w.-]+)=(O|[BIESLU]-[^|]+)(?=\||$)")
_PIPED = re.compile(r"(.+?)\|(?:[^|]+\|)?(O|[BIESLU]-[^|]+)")


def entity_features(lines: Iterable[str]) -> list[str]:
    """The names of the features in CoNLL-U's last column whose values are tags."""
    rows = (line.rstrip().split("\t") for line in lines if "=" in line and not line.startswith("#"))
    found = [pair for cells in rows if len(cells) == MISC_COLUMN for pair in _FEATURE.findall(cells[-1])]
    return list(dict.fromkeys([name for name, tag in found if tag != "O"] or [name for name, _ in found]))


def read_conllu(lines: list[str], report: Report) -> Iterator[Draft]:
    """A word that lacks the feature is outside any entity."""
    import conllu

    if len(features := entity_features(lines)) != 1:
        raise report.error(None, f"the features {quote(features)} all hold entity tags: keep one of them")
    # The library's own parser for this column drops what follows a second `=`.
    parsers = {
        "misc": lambda cells, index: dict(part.partition("=")[::2] for part in cells[index].split("|"))
    }
    for is_filled, block in groupby(enumerate(lines, 1), lambda each: bool(each[1].strip())):
        rows = [(number, line) for number, line in block if is_filled and not line.startswith("#")]
        words, tags, numbers, faults = [], [], [], len(report.faults)
        for number, line in rows:
            try:
                (token,) = conllu.parse_token_and_metadata(line, field_parsers=parsers)
                if len(token) != MISC_COLUMN or len(line.strip().split("\t")) != MISC_COLUMN:
                    raise ValueError(f"expected {MISC_COLUMN} columns between tabs")
            except (conllu.exceptions.ParseException, ValueError) as error:
                report.collect(report.error(number, f"not valid CoNLL-U: {error}"))
                continue
            if isinstance(token["id"], int):
                words.append(token["form"])
                tags.append(token["misc"].get(features[0], "O"))
                numbers.append(number)
            else:
                report.note("skipped a CoNLL-U line that is not a word of its own", number)
        if words:
            yield Draft(words, tags, numbers[0], numbers, len(report.faults) > faults)


def is_piped(line: str) -> bool:
    """Whether each word of the line has its tag after a bar."""
    return "|" in line and all(map(_PIPED.fullmatch, line.split()))


def read_piped(lines: Iterable[str], report: Report) -> Iterator[Draft]:
    """A sentence on each line. A part of speech may stand between a word and its tag."""
    for number, line in enumerate(lines, 1):
        parts = [_PIPED.fullmatch(part) or part for part in line.split()]
        if odd := [part for part in parts if isinstance(part, str)]:
            report.collect(report.error(number, f"expected word|TAG, not {quote(odd[0])}"))
        elif matches := [part for part in parts if not isinstance(part, str)]:
            yield Draft([match[1] for match in matches], [match[2] for match in matches], number)
