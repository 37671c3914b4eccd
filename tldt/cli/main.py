"""Sweeps, ablations and taggers for few-shot named entity recognition."""

import argparse
import atexit
import errno
import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Callable, Sequence

from tldt.cli import commands
from tldt.core.errors import UserError, printable, unknown
from tldt.core.version import code_version


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `tldt` command, and return its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    return guarded(lambda: _dispatch(arguments))


def guarded(action: Callable[[], int | None]) -> int:
    """Run a command and return its exit status. What is not a bug gets a message, not a traceback."""
    atexit.register(gc.freeze)  # or Python spends seconds at exit on collecting the objects of torch
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack "±", or a user's labels
    try:
        return action() or 0
    except UserError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS):
            raise
        print(f"error: {error}", file=sys.stderr)
        return 2


def _dispatch(arguments: list[str]) -> int | None:
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if arguments and not arguments[0].startswith("-"):
        if arguments[0] not in names:
            raise unknown("command", arguments[0], names)
        names = arguments[:1]
    parser = argparse.ArgumentParser(prog="tldt", description=__doc__)
    parser.add_argument("--version", action="version", version=code_version())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        description = module.__doc__ or ""
        command = subparsers.add_parser(name, help=description.partition("\n")[0], description=description)
        module.add_arguments(command)
        command.set_defaults(run_command=module.run)
    args = parser.parse_args(arguments)
    if "run_command" not in args:
        parser.print_help()
        return 0
    return args.run_command(args)


if __name__ == "__main__":
    sys.exit(main())
