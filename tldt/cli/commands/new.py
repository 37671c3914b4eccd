"""Write a short sweep script to edit."""

import argparse
import re
import shlex
from pathlib import Path

from tldt.core import UserError

_TEMPLATE = Path(__file__).parents[1] / "sweeps/new_sweep.py.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="NAME.py is written, and the sweep is called NAME")
    parser.add_argument(
        "--benchmark", default="sample", metavar="NAME|FILE", help="your data, if you have some"
    )


def run(args: argparse.Namespace) -> None:
    path = Path(f"{args.name.removesuffix('.py')}.py")
    name = re.sub(r"[^\w.-]+", "_", path.stem).lstrip(".-")
    if not name:
        raise UserError(f"{args.name!r} cannot name a sweep: use letters or digits")
    values = {"NAME": name, "BENCHMARK": args.benchmark}
    script = re.sub(r"\$(\w+)", lambda match: repr(values[match[1]]), _TEMPLATE.read_text(encoding="utf-8"))
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(script)
    except FileExistsError:
        raise UserError(f"{path} exists already: choose another name") from None
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    print(f"Wrote {path}. Edit it, then run: tldt sweep {shlex.quote(str(path))}")
    print(f"To test your method against the baseline: tldt compare runs/{name}:mine runs/{name}:baseline")
