"""Adapt a model to your labels or examples, and tag a file."""

import argparse
import json
import sys
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tldt.data.stream import Item
    from tldt.tagging.tagger import Entity


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="`base`, or a folder from `tldt export`")
    parser.add_argument("input", metavar="INPUT", help="text, columns or JSON Lines; - for standard input")
    parser.add_argument("--support", metavar="FILE", help="a few labelled examples of each type")
    parser.add_argument("--column", type=int, metavar="N", help="the column of that file that has the tags")
    parser.add_argument("--labels", metavar="A,B|FILE", help="label names, or a file of `label: description`")
    parser.add_argument("--tune", action=argparse.BooleanOptionalAction, help="also train on the examples")
    parser.add_argument(
        "--threshold", type=float, metavar="P", help="all entities with at least this confidence"
    )
    parser.add_argument("--trust-code", action="store_true", help="run the custom code that comes with it")
    parser.add_argument("--format", choices=("conll", "jsonl"), default="conll", help="of the output")
    parser.add_argument(
        "--input-format", metavar="NAME", help="text, columns, jsonl, table or inline (default: detected)"
    )


def run(args: argparse.Namespace) -> None:
    from tldt.data.stream import read_items
    from tldt.tagging.examples import read_examples
    from tldt.tagging.labels import read_labels
    from tldt.tagging.tagger import Tagger, tag_items

    with warnings.catch_warnings():
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = lambda message, *_, **__: _warn(str(message))
        # Before the model is loaded, so that a mistake in either is refused at once.
        support = None if args.support is None else read_examples(args.support, column=args.column)
        labels = None if args.labels is None else read_labels(args.labels)
        tagger = Tagger.load(args.model, trust_code=args.trust_code)
        if support or labels or args.tune:
            tagger = tagger.adapt(support, labels=labels, tune=args.tune)
        render = _conll if args.format == "conll" else _jsonl
        items = read_items(args.input, format=args.input_format, warn=_warn)
        for item, entities in tag_items(tagger, items, args.threshold):
            sys.stdout.buffer.write(render(item, entities).encode())
            sys.stdout.buffer.flush()


def _warn(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)


def _tags(item: "Item", entities: list["Entity"]) -> tuple[str, ...]:
    from tldt.data.tags import Span, tags_of

    return tags_of([Span(e.start_token, e.end_token, e.label) for e in entities], len(item.words))


def _conll(item: "Item", entities: list["Entity"]) -> str:
    # A token from JSON may hold a tab or a line break, which would shift the columns.
    rows = zip((" ".join(word.split()) for word in item.words), _tags(item, entities), strict=True)
    return "".join(f"{word}\t{tag}\n" for word, tag in rows) + "\n"


def _jsonl(item: "Item", entities: list["Entity"]) -> str:
    spans = [
        {
            "start": e.start,
            "end": e.end,
            "label": e.label,
            "text": e.text,
            "confidence": round(e.confidence, 4),
        }
        for e in entities
    ]
    record = {"text": item.text, "tokens": item.words, "tags": _tags(item, entities), "spans": spans}
    return json.dumps(record, ensure_ascii=False) + "\n"
