"""Save a tagger for your labelled sentences, which needs no examples when it runs."""

import argparse
import shlex
from pathlib import Path

from tldt.cli.printing import warnings_as_notes
from tldt.cli.reading import options_of
from tldt.cli.taggers import adapting_of, add_example_flags
from tldt.core import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_example_flags(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="DIR", help="a new folder")
    parser.add_argument("--self-contained", action="store_true", help="copy the encoder too, to work offline")


def run(args: argparse.Namespace) -> None:
    from tldt.tagging.examples import read_examples

    with warnings_as_notes():
        examples = read_examples(args.file, **options_of(args))
        from tldt.tagging.fitting import fit

        tagger = fit(examples, args.to, self_contained=args.self_contained, **adapting_of(args))
    print(printable(f"Saved a tagger for {', '.join(tagger.labels)} in {args.to}"))
    print(f"It contains {len(tagger.examples)} of your sentences, so share it only as you would share them.")
    print(f"Next: tldt tag {shlex.quote(str(args.to))}{' --trust-code' * args.trust_code} input.txt")
