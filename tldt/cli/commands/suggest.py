"""Pick the sentences that are most worth labelling next, and pre-annotate them."""

import argparse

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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tagger_flags(parser)
    add_input_flags(parser)
    parser.add_argument("--count", type=int, default=20, metavar="N", help="how many (default: 20)")
    parser.add_argument(
        "--format", choices=OUTPUT_FORMATS, default="jsonl", help="of the output (default: jsonl)"
    )


def run(args: argparse.Namespace) -> None:
    refuse_own_input(args.input)
    with warnings_as_notes():
        tagger = tagger_of(args)

        chosen = tagger.suggest_items(input_of(args, tagger), args.count)
        write_tagged(tagger.tag_items(chosen), args.format, tagger)
    if len(chosen) < args.count:
        note(f"the input has only {len(chosen)} different sentences that are not among the examples")
