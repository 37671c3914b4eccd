"""Tags each line of a text, and prints JSON Lines. It needs only onnxruntime, tokenizers and NumPy."""

import argparse
import json
import signal
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from tldt.data.reading.arrivals import as_they_come
from tldt.data.text.cutting import spaced
from tldt.data.text.edges import Edges
from tldt.data.text.joining import Find, joined
from tldt.data.text.rules import Exact, Rule, Rules, seconds_allowed
from tldt.data.text.view import View
from tldt.data.text.words import Offsets, split_at, split_words
from tldt.deploy.onnx_folder.graph import Graph, GraphPredictor
from tldt.model.decoding.predictor import Nothing
from tldt.model.decoding.selection import Calibration, InnerLevel, Selector
from tldt.tagging.batches import WORDS_AT_ONCE, batches, find_in_sentences


def _load(folder: Path) -> tuple[Selector, Rules, Edges]:
    info = json.loads((folder / "tagger.json").read_bytes())
    selector = Selector(Nothing())
    if chains := info.get("chains"):
        graph = Graph(folder, info)
        outer, *others = (GraphPredictor(graph, output, chain) for output, chain in enumerate(chains))
        inner = InnerLevel(others[0], info["within"]) if others else None
        selector = Selector(outer, Calibration(*info["calibration"]), info["threshold"], inner)
    return selector, Rules([Rule(**each) for each in info["rules"]]), Edges(**info["edges"])


_SELECTOR, _RULES, _EDGES = _load(Path(__file__).parent)


def entities(text: str | Sequence[str], threshold: float | None = None) -> list[dict[str, Any]]:
    """Return the entities of raw text or of a list of tokens, as the dictionaries of `spans`."""
    return next(entities_many([text], threshold))


def entities_many(
    texts: Iterable[str | Sequence[str]], threshold: float | None = None
) -> Iterator[list[dict[str, Any]]]:
    """Yield the `entities` of each text. The encoder reads them in batches, which is quicker."""
    if isinstance(texts, str):
        raise TypeError("entities_many takes a list of texts. For one text, call entities")
    for views in batches(map(_view_of, texts), lambda view: len(view.offsets)):
        for view, found in zip(views, _find(views, list(map(_RULES.find, views)), threshold), strict=True):
            yield [_described(view.source, each) for each in found]


def tag(words: Sequence[str]) -> list[str]:
    """Return a BIO tag for each word, from the outermost entities."""
    view = _view_of(words)
    return _tags_of(_find([view], [_RULES.find(view)], None)[0], view.offsets)


def _view_of(text: str | Sequence[str]) -> View:
    if isinstance(text, str):
        return View.of(text, split_words(text), is_raw=True)
    return View.of(*spaced(text), is_raw=False)


def _find(views: Sequence[View], exact: Sequence[list[Exact]], threshold: float | None) -> list[list[Find]]:
    """Return each text's entities in characters, an outer entity before its inner ones."""
    found = find_in_sentences(views, partial(_SELECTOR.entities, threshold=threshold))
    rows = zip(views, found, exact, strict=True)
    return [joined(*row, _EDGES, nests=_SELECTOR.inner is not None) for row in rows]


def _described(text: str, entity: Find) -> dict[str, Any]:
    start, end, label, confidence = entity
    return {
        "start": start,
        "end": end,
        "label": label,
        "text": text[start:end],
        "confidence": round(confidence, 4),
    }


def _tags_of(found: Sequence[Find], offsets: Offsets) -> list[str]:
    starts, ends, tags = [each[0] for each in offsets], [each[1] for each in offsets], ["O"] * len(offsets)
    for start, end, label, _ in found:
        first, stop = bisect_right(ends, start), bisect_left(starts, end)
        if tags[first] == "O":
            tags[first:stop] = [f"B-{label}"] + [f"I-{label}"] * (stop - first - 1)
    return tags


def _by_rules(view: View, line: int) -> list[Exact]:
    """Run the rules. Where the system has timers, a pattern that takes too long ends the program."""
    labels = [rule.label for rule in _RULES.rules if rule.pattern]
    if not (labels and hasattr(signal, "setitimer")):
        return _RULES.find(view)

    def give_up(*_: object) -> None:
        raise TimeoutError(f"line {line}: a pattern of {labels} takes too long")

    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds_allowed(view.text) * len(labels))
    try:
        return _RULES.find(view)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


class _Line(NamedTuple):
    number: int
    view: View
    offsets: Offsets
    exact: list[Exact]


def _read(number: int, line: str) -> _Line:
    offsets = split_words(text := line.removesuffix("\n"))
    view = View.of(text, offsets, is_raw=True)
    return _Line(number, view, offsets, _by_rules(view, number))


def _record(line: _Line, found: list[Find]) -> dict[str, Any]:
    text, parts = line.view.source, split_at(line.offsets, (edge for each in found for edge in each[:2]))
    return {
        "line": line.number,
        "text": text,
        "tokens": [text[start:end] for start, end in parts],
        "tags": _tags_of(found, parts),
        "spans": [_described(text, each) for each in found],
    }


def _numbered_lines(source: str | int) -> Iterator[tuple[int, str]]:
    with open(source, encoding="utf-8-sig") as lines:  # noqa: PTH123
        yield from enumerate(lines, 1)


def _records(source: str | int, threshold: float | None) -> Iterator[dict[str, Any]]:
    """Tag a file or a pipe in batches. An error comes after the records of all earlier lines."""
    for arrived in as_they_come(_numbered_lines(source)):
        for batch in batches(starmap(_read, arrived), lambda line: len(line.offsets), WORDS_AT_ONCE):
            found = _find([line.view for line in batch], [line.exact for line in batch], threshold)
            yield from (each for each in map(_record, batch, found) if each["tokens"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", nargs="?", default="-", help="UTF-8 text (default: standard input)")
    parser.add_argument("--threshold", type=float, help="all entities with at least this confidence")
    args = parser.parse_args()
    source = sys.stdin.fileno() if args.input == "-" else args.input
    try:
        for record in _records(source, args.threshold):
            print(json.dumps(record), flush=True)
    except TimeoutError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
