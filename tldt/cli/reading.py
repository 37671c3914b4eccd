"""The flags that every command which reads a labelled file shares, and those for input to tag."""

import argparse
from typing import cast

from tldt.core import ReadOptions, UserError, text_encoding


def add_reading_flags(parser: argparse._ActionsContainer) -> None:
    """A flag for each of the `ReadOptions`."""
    add = parser.add_argument
    add("--column", type=column, metavar="N", help="the column of a labelled file that has the tags, from 1")
    add("--skip-bad", action="store_true", help="leave out a labelled file's bad records, and list them")
    add("--encoding", type=text_encoding, metavar="NAME", help="of files that are not Unicode, e.g. cp1250")


def options_of(args: argparse.Namespace) -> ReadOptions:
    """Those of `add_reading_flags` that were given."""
    return cast(ReadOptions, {key: vars(args)[key] for key in ReadOptions.__annotations__ if vars(args)[key]})


def column(text: str) -> int:
    """A column's number."""
    if (number := int(text)) < 1:
        raise UserError(f"columns are counted from 1, so there is no column {number}")
    return number


def add_input_flags(parser: argparse.ArgumentParser) -> None:
    """The input to tag, and how to read it."""
    add = parser.add_argument
    add("input", metavar="INPUT", help="text, columns, a table or JSON Lines; - for standard input")
    add("--input-format", metavar="NAME", help="text, columns, jsonl, table or inline (default: detected)")
    add("--field", metavar="NAME", help="the column or key that has the text (default: text)")
