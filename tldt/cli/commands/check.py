"""Read a labelled file and show its counts, repairs, rare types and duplicates."""

import argparse
import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from tldt.cli.reading import add_reading_flags, options_of
from tldt.core import UserError, printable

if TYPE_CHECKING:
    from tldt.data.reading.summary import Summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options of `tldt check`."""
    parser.add_argument("file", metavar="FILE", help="a labelled file in any format, or hf:OWNER/NAME")
    parser.add_argument(
        "--shots", type=int, default=5, metavar="K", help="list the types too rare for K shots (default: 5)"
    )
    add_reading_flags(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    """Print the file's summary."""
    from tldt.data.reading.reader import read_corpus
    from tldt.data.reading.summary import summarise

    if args.shots < 1:
        raise UserError(f"--shots must be at least 1, not {args.shots}")
    summary = summarise(read_corpus(args.file, **options_of(args)), args.shots)
    print(json.dumps(asdict(summary)) if args.json else printable("\n".join(_describe(summary))))


def _describe(summary: "Summary") -> list[str]:
    lines = [f"Sentences: {summary.sentences}", f"Tokens: {summary.tokens}", f"Entities: {summary.entities}"]
    width = max(map(len, summary.types), default=0)
    lines += [f"  {label:<{width}}  {count:>6}" for label, count in summary.mentions.items()]
    if summary.inner:
        lines.append(f"Entities inside others: {summary.inner}")
    if summary.episodes:
        lines.append(f"Ready-made episodes: {summary.episodes}")
    conflicts = f" (texts with conflicting tags: {summary.conflicts})" if summary.conflicts else ""
    lines.append(f"Duplicate sentences: {summary.duplicates}{conflicts}")
    if summary.too_rare_for_support:
        lines.append(f"Too rare for {summary.shots} shots: {', '.join(summary.too_rare_for_support)}")
    if summary.too_rare_for_sweep:
        lines.append(
            f"Too rare for a {summary.shots}-shot sweep, which needs that many in each half of the file: "
            + ", ".join(summary.too_rare_for_sweep)
        )
    if summary.too_small_for_sweep:
        lines.append(
            f"Too few sentences for a {summary.shots}-shot sweep: label more, or give it --set queries=N"
        )
    if summary.too_rare_for_sweep or summary.too_small_for_sweep:
        lines.append("`tldt evaluate`, `tldt fit` and `tldt sweep own` need less, and keep rare types.")
    lines.append("Repairs:" if summary.repairs else "Repairs: none")
    return lines + [f"  {repair}" for repair in summary.repairs]
