"""Fit the recommended configuration once more, on all domains, and write it as a model folder."""

import argparse
import shlex
import sys
from pathlib import Path

from analysis.collapses import collapses
from analysis.selection import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the sweep's folder")
    parser.add_argument("--to", type=Path, required=True, metavar="MODEL", help="a new folder")
    parser.add_argument("--arm", metavar="NAME", help="export this arm's best, not the best of all")
    parser.add_argument("--benchmark", metavar="FILE", help="where the sweep's benchmark file is now")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where the sweep's data is now")
    parser.add_argument("--trust-code", action="store_true", help="run the custom code that comes with it")
    parser.add_argument("--config-only", action="store_true", help="write config.yaml, and fit no weights")
    parser.add_argument(
        "--mlflow",
        action=argparse.BooleanOptionalAction,
        help="log the model (default: yes, unless that would send your sentences to a server)",
    )


def run(args: argparse.Namespace) -> None:
    from tldt.export.model_logging import log_model, would_leak
    from tldt.export.writing import export

    results = Results(args.folder)
    selection = results.select(results.leading_arm(args.arm))
    entry = results.leaderboard(selection.arm)[0]
    export(
        results,
        args.to,
        arm=selection.arm,
        benchmark=args.benchmark,
        data_dir=args.data_dir,
        config_only=args.config_only,
        trust_code=args.trust_code,
    )
    print(f"Exported the recommended configuration (validation F1 {entry.validation_f1:.2f}) to {args.to}")
    for warning in collapses(selection):
        print(warning, file=sys.stderr)
    trust = " --trust-code" if (args.to / "custom").is_dir() else ""
    if args.config_only:
        print(f"Next: tldt train {shlex.quote(str(args.to / 'config.yaml'))}{trust}")
        return
    if args.mlflow is None and would_leak(args.folder, args.to):
        print("It holds your sentences, so it was not sent to the MLflow server. --mlflow would send it.")
    elif args.mlflow is not False:
        try:
            print(f"Logged it to MLflow as {log_model(args.folder, args.to)[1]}")
        except Exception as error:  # the folder is whole, so a tracking outage must not fail the export
            print(f"note: it could not be logged to MLflow: {str(error).splitlines()[0]}", file=sys.stderr)
    support = " --support examples.conll" if "shots" in entry.config else ""
    print(f"Next: tldt tag {shlex.quote(str(args.to))}{trust}{support} input.txt")
