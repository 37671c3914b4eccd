"""JSON and JSON Lines: find the records, or the ready-made episodes of Hou et al."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice

from tldt.data.formats import names
from tldt.data.report import Place, Report

Located = tuple[Place, object]

_START = re.compile(r'\s*(\[\s*)?(\{\s*["}]|\[\s*"[^\n]*",)')
_SPACE = re.compile(r"\s*")


def is_json(name: str, sample: list[str]) -> bool:
    """A line of a column file or of inline markup can start with a bracket too."""
    named = name.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson"))
    return named or bool(_START.match("\n".join(line[:2000] for line in sample[:50])))


def json_values(text: str, report: Report, first_line: int = 1) -> Iterator[tuple[int, object]]:
    """The values that follow each other in `text`, each with the line on which it starts."""

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found = dict(pairs)
        if len(found) < len(pairs):
            report.note("kept the last value of a key that an object has twice", line)
        return found

    decoder = json.JSONDecoder(object_pairs_hook=without_repeats, strict=False)
    line, start, end = first_line, 0, 0
    while (position := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", start, position)
        start = position
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            at = first_line + error.lineno - 1
            begun = f", in the value that starts on line {line}" if at != line else ""
            raise report.error(at, f"not valid JSON: {error.msg} (column {error.colno}){begun}") from None
        except (RecursionError, ValueError):
            raise report.error(line, "the JSON is nested too deeply, or has a huge number") from None
        yield line, value


def find_records(values: Iterator[tuple[int, object]]) -> Iterator[Located]:
    """A file is a record on each line, a list of them, one such list under a key, or parallel lists."""
    head = list(islice(values, 2))
    if len(head) != 1:
        return chain(head, values)
    match document := head[0][1]:
        case [str(), dict()]:
            pass
        case list():
            return _numbered(document)
        case dict() if (rows := _from_parallel_lists(document)) is not None:
            return _numbered(rows)
        case dict() if not names.matching(document, set(names.WORDS + names.TEXT) - {"data"}):
            lists = [
                v for v in document.values() if isinstance(v, list) and v and isinstance(v[0], dict | list)
            ]
            if len(lists) == 1 and not isinstance(document.get("data"), str | dict):
                return _numbered(lists[0])
    return iter(head)


def rasa_records(document: object, report: Report) -> list[Located] | None:
    """The examples in Rasa's training data, or None if this is something else."""
    if not isinstance(document, dict) or "rasa_nlu_data" not in document:
        return None
    data = document["rasa_nlu_data"]
    if not isinstance(data, dict):
        raise report.error(None, "`rasa_nlu_data` must be an object with `common_examples`")
    examples = []
    for key in ("common_examples", "entity_examples"):
        if not isinstance(found := data.get(key) or [], list):
            raise report.error(None, f"`{key}` must be a list of examples")
        examples += found
    if data.get("intent_examples"):
        report.note("left out Rasa's `intent_examples`, whose entities are not labelled")
    # Rasa may leave `entities` out where there are none.
    return list(_numbered([{"entities": []} | e if isinstance(e, dict) else e for e in examples]))


def find_episodes(document: object, report: Report) -> list[tuple[list[Located], list[Located]]]:
    """The records of each episode's support and queries. Empty if this is not an episode file."""
    domains = document.values() if isinstance(document, dict) else ()
    episodes = [episode for domain in domains if isinstance(domain, list) for episode in domain]
    if not any(isinstance(episode, dict) and "support" in episode for episode in episodes):
        return []

    def part(number: int, episode: object, key: str) -> list[Located]:
        content = episode.get(key) if isinstance(episode, dict) else None
        rows = _from_parallel_lists(content) if isinstance(content, dict) else None
        if not rows:
            raise report.error(
                f"episode {number}", f"`{key}` must hold `seq_ins` and `seq_outs`, lists of the same length"
            )
        return [(f"episode {number}, {key} sentence {i}", row) for i, row in enumerate(rows, 1)]

    return [(part(n, episode, "support"), part(n, episode, "batch")) for n, episode in enumerate(episodes, 1)]


def _numbered(records: list) -> Iterator[Located]:
    return ((f"record {number}", record) for number, record in enumerate(records, 1))


def _from_parallel_lists(document: dict[str, object]) -> list[dict[str, object]] | None:
    def lists_under(wanted: tuple[str, ...]) -> list[object]:
        values = (document[key] for key in names.matching(document, wanted))
        return next((v for v in values if isinstance(v, list) and v and isinstance(v[0], list)), [])

    # In episode files `labels` are intents, so `seq_outs` goes first.
    words, tags = lists_under(names.WORDS), lists_under(("seqouts", *names.TAGS))
    if not words or len(words) != len(tags):
        return None
    return [{"tokens": sentence, "tags": labels} for sentence, labels in zip(words, tags, strict=True)]
