"""Run, resume or extend a sweep.

Its name comes first, then the flags. `tldt sweep NAME --help` also lists that sweep's variants.
"""

import argparse

from tldt.cli.sweeps.flags import add_flags
from tldt.cli.sweeps.script import find_script, known_scripts, launch, load_sweep
from tldt.core import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME|SCRIPT", help=_choices())
    # Parsed again once the script is loaded, since its variants are flags too.
    parser.add_argument("flags", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    add_flags(parser, None)


def run(args: argparse.Namespace) -> int:
    if args.name is None:
        raise UserError(f"name the sweep to run: {_choices()}")
    script = find_script(args.name)
    # Flags that came before the name have been parsed already.
    return launch(load_sweep(script), args.flags, script=script, prog=f"tldt sweep {args.name}", given=args)


def _choices() -> str:
    return f"a script, or one of {', '.join(known_scripts())}"
