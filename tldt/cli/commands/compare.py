"""Test whether one method beats another, on the same episodes.

Each is a sweep's folder or one of its arms. A table of all the methods by domain is written too.
"""

import argparse
import json
from pathlib import Path

from analysis.collapses import collapses
from tldt.cli.printing import print_table
from tldt.core import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help="DIR, for its best arm on validation, or DIR:ARM")
    parser.add_argument("second", metavar="B", help="the same; the difference is A minus B")
    parser.add_argument("others", nargs="*", metavar="MORE", help="further rows of the table")
    parser.add_argument(
        "--to", type=Path, metavar="DIR", help="for the table (default: compare/ in A's folder)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    from analysis.methods import Method, by_domain, gap_between
    from analysis.report.blocks import text_of
    from analysis.report.sections.scores import p_cell, signed
    from analysis.report.writing import TABLE_FORMATS

    methods = [Method.of(text) for text in (args.first, args.second, *args.others)]
    first, second = methods[:2]
    gap, *_ = [gap_between(first, other) for other in methods[1:]]
    p_value = gap.p_value()
    test = f"p {'' if p_value and p_value < 0.001 else '= '}{p_cell(p_value)}" if p_value else "no test"
    verdict = f"{first.name} minus {second.name}: {signed(gap)}, {test}, seeds: {gap.seeds}."
    notes = list(dict.fromkeys(note for each in methods for note in each.results.seen_warning()))
    notes += [f"{each.name}: {note}" for each in methods for note in collapses(each.selection)]
    notes += [
        f"{each.name} is unfinished, so this may change." for each in methods if not each.selection.complete
    ]
    if p_value is None:
        notes.append("A test needs two seeds on both sides: run the sweeps again with --seeds 3.")
    if first.budget != second.budget:
        notes.append(f"Their tuning was unequal: {first.budget} configurations against {second.budget}.")

    table = by_domain(methods, notes=[verdict, *notes])
    folder = args.to or first.results.folder / "compare"
    files = {folder / f"{table.name}.{end}": write(table) for end, write in TABLE_FORMATS.items()}
    for path, content in files.items():
        write_whole(path, content.encode())
    if args.json:
        answer = {"difference": gap.mean, "interval": gap.interval(), "p_value": p_value, "seeds": gap.seeds}
        print(json.dumps(answer | {"notes": notes, "tables": list(map(str, files))}))
        return
    print_table(
        table.title, [each.name for each in table.columns], [list(map(text_of, row)) for row in table.rows]
    )
    print("", verdict, *notes, f"Wrote {', '.join(map(str, files))}", sep="\n")
