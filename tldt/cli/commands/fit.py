"""Save a tagger for your labelled sentences, which needs no examples when it runs."""

import argparse
import shlex
from pathlib import Path

from tldt.cli.printing import warnings_as_notes
from tldt.cli.taggers import add_example_flags
from tldt.core.errors import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_example_flags(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="DIR", help="a new folder")
    parser.add_argument("--self-contained", action="store_true", help="copy the encoder too, to work offline")


def run(args: argparse.Namespace) -> None:
    from tldt.tagging.examples import read_examples

    with warnings_as_notes():
        examples = read_examples(args.file, column=args.column, skip_bad=args.skip_bad)
        from tldt.tagging.fitting import fit

        options = {
            name: getattr(args, name) for name in ("model", "labels", "tune", "self_contained", "trust_code")
        }
        tagger = fit(examples, args.to, **options)
    print(printable(f"Saved a tagger for {', '.join(tagger.labels)} in {args.to}"))
    print(f"It contains your {len(examples)} sentences, so share it only as you would share them.")
    print(f"Next: tldt tag {shlex.quote(str(args.to))}{' --trust-code' * args.trust_code} input.txt")
