"""Tag a file, with a saved tagger or with a model and your labels or examples."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from tldt.cli.printing import note, warnings_as_notes
from tldt.cli.reading import add_input_flags
from tldt.cli.taggers import (
    OUTPUT_FORMATS,
    add_tagger_flags,
    input_of,
    refuse_own_input,
    tagger_of,
    write_tagged,
)
from tldt.data.reading.arrivals import as_they_come
from tldt.data.text import Sentence, letters_key

if TYPE_CHECKING:
    from tldt.data.reading.stream import Item


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tagger_flags(parser)
    add_input_flags(parser)
    parser.add_argument(
        "--threshold", type=float, metavar="P", help="all entities with at least this confidence"
    )
    parser.add_argument(
        "--format", choices=OUTPUT_FORMATS, default="conll", help="of the output (default: conll)"
    )


def run(args: argparse.Namespace) -> None:
    refuse_own_input(args.input)
    with warnings_as_notes():
        tagger = tagger_of(args)
        from tldt.data.reading.stream import is_live

        tagger.check_ready(args.threshold)
        items = _noting_examples(input_of(args, tagger), tagger.examples)
        groups = as_they_come(items) if is_live(args.input) else [items]
        write_tagged(
            chain.from_iterable(tagger.tag_items(each, args.threshold) for each in groups),
            args.format,
            tagger,
        )


def _noting_examples(items: Iterable["Item"], examples: Iterable[Sentence]) -> Iterator["Item"]:
    known = {letters_key(sentence.words) for sentence in examples}
    seen = count = 0
    for item in items:
        count += 1
        if known and item.words:
            parts = [item.words, *(item.words[part.start : part.stop] for part in item.sentences())]
            seen += not known.isdisjoint(map(letters_key, dict.fromkeys(parts)))
        yield item
    if seen:
        note(
            f"{seen} of the {count} texts are among the tagger's own examples, so a score on them would be "
            "far too high. `tldt evaluate` gives an honest one"
        )
