"""The flag of every command that gives verdicts."""

import argparse
from typing import Any

from tldt.sweep.study import MARGIN


def add_margin_flag(parser: Any) -> None:
    """`parser` may be a group of arguments."""
    meaning = f"a difference within so many F1 points does not matter (default: {MARGIN:g})"
    parser.add_argument("--margin", type=_points, default=MARGIN, metavar="F1", help=meaning)


def _points(text: str) -> float:
    if not 0 <= float(text) <= 100:
        raise argparse.ArgumentTypeError(f"expected F1 points from 0 to 100, not {text}")
    return float(text)
