"""Score predicted entities against gold ones, by conlleval's rules."""

import argparse
import json
import sys

from tldt.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options of `tldt score`."""
    parser.add_argument("gold", metavar="GOLD", help="the correct labels, in any format")
    parser.add_argument("predicted", metavar="PREDICTED", help="the same sentences in the same order")
    parser.add_argument(
        "--column", type=int, metavar="N", help="the column with the tags in both files, counted from 1"
    )
    parser.add_argument("--predicted-column", type=int, metavar="N", help="another column for PREDICTED")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    """Print precision, recall and F1, for each type and overall."""
    from tldt.data.comparison import compare
    from tldt.data.reader import read_corpus
    from tldt.data.scoring import Counts, total

    predicted_column = args.column if args.predicted_column is None else args.predicted_column
    gold = read_corpus(args.gold, column=args.column)
    predicted = read_corpus(args.predicted, column=predicted_column)
    for path, corpus in ((args.gold, gold), (args.predicted, predicted)):
        for repair in corpus.repairs:
            print(f"{path}: {repair}", file=sys.stderr)
    try:
        by_type, resplit = compare(gold.sentences, predicted.sentences)
    except UserError as error:
        raise UserError(f"cannot score {args.predicted} against {args.gold}: {error}") from None
    if resplit:
        print(
            f"Sentences split into different words, and so compared by characters: {resplit}", file=sys.stderr
        )
    # Files of predictions often keep the gold tags in their old column.
    if args.column and args.predicted_column is None and gold.sentences == predicted.sentences:
        print(
            f"Warning: column {args.column} is the same in both files. "
            "If the predictions are in another, name it with --predicted-column N",
            file=sys.stderr,
        )
    overall = total(by_type.values())

    def scores(counts: Counts) -> dict[str, float]:
        return {"precision": counts.precision, "recall": counts.recall, "f1": counts.f1, **counts._asdict()}

    if args.json:
        print(json.dumps(scores(overall) | {"per_type": {label: scores(c) for label, c in by_type.items()}}))
        return
    rows = [*by_type.items(), ("all types", overall)]
    width = max(len(label) for label, _ in rows)
    print(f"{'':<{width}}  precision  recall      F1     gold  predicted")
    for label, c in rows:
        print(
            f"{label:<{width}}  {c.precision:9.2f}  {c.recall:6.2f}  {c.f1:6.2f}  {c.gold:7}  {c.predicted:9}"
        )
