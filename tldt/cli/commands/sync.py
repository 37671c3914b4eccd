"""Make MLflow match the ledger.

It writes to MLFLOW_TRACKING_URI if that is set, and otherwise to where the sweep last logged.
"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the sweep's folder")


def run(args: argparse.Namespace) -> None:
    from tldt.sweep.ledger import Ledger
    from tldt.sweep.tracking.location import locate, without_password
    from tldt.sweep.tracking.mirror import sync

    with Ledger(args.folder) as ledger:
        changed = sync(ledger)
        location = locate(ledger, to_connect=True)
    uri = without_password(location.uri)
    print(f"Wrote {changed} runs. Experiment {location.experiment} at {uri} is up to date.")
