"""Count a sweep's trials, also while it runs."""

import argparse
import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the sweep's folder")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    from analysis.selection import Results
    from tldt.sweep.ledger import Ledger
    from tldt.sweep.tracking.location import locate

    results = Results(args.folder)
    with Ledger(args.folder) as ledger:
        location = locate(ledger)
    counts, trials = results.counts(), results.trials.values()
    hosts = Counter(sorted(trial.host for trial in trials if trial.host))
    failures = Counter(trial.error for trial in trials if trial.error)
    unavailable = {name: arm.unavailable for name, arm in results.plan.arms.items() if arm.unavailable}
    versions = sorted({trial.code_version for trial in trials if trial.code_version})
    peak = max((trial.peak_memory_mb for trial in trials), default=0.0)
    if args.json:
        facts = {"hosts": list(hosts), "tracking_uri": location.uri, "experiment": location.experiment}
        more = {"failures": failures, "unavailable": unavailable, "code_versions": versions}
        print(json.dumps(asdict(counts) | facts | more | {"peak_memory_mb": peak}))
        return
    print(f"{results.plan.name}: {counts.done} trials done, {counts.failed} failed, {counts.pending} pending")
    if counts.pruned:
        print(f"Pruned: {counts.pruned} configurations")
    if hosts:
        print(f"Hosts: {', '.join(f'{host} ({count} trials)' for host, count in hosts.items())}")
        print(f"Code version: {', '.join(versions)}")
        print(f"Peak memory of a worker: {peak:.0f} MB")
    print(f"MLflow: experiment {location.experiment} at {location.uri}")
    for reason, count in failures.most_common():
        print(f"Failed ({count}): {reason}")
    for name, why in unavailable.items():
        print(f"Unavailable: {name}: {why}")
