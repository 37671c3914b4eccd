"""The flags that every command which reads a labelled file shares, and those for input to tag."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import _ActionsContainer


def add_reading_flags(parser: "_ActionsContainer") -> None:
    """`--column` and `--skip-bad`."""
    add = parser.add_argument
    add("--column", type=int, metavar="N", help="the column of a labelled file that has the tags, from 1")
    add("--skip-bad", action="store_true", help="leave out a labelled file's bad records, and list them")


def add_input_flags(parser: argparse.ArgumentParser) -> None:
    """The input to tag, and how to read it."""
    add = parser.add_argument
    add("input", metavar="INPUT", help="text, columns, a table or JSON Lines; - for standard input")
    add("--input-format", metavar="NAME", help="text, columns, jsonl, table or inline (default: detected)")
    add("--field", metavar="NAME", help="the column or key that has the text (default: text)")
