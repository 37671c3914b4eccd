"""The share of its workers' time that a finished sweep spent inside trials.

    python benchmarks/engine_busy.py runs/tldt_5shot
    python benchmarks/engine_busy.py runs/busy --run tldt_5shot --configs 10 --seeds 2

Start-up is left out: the window opens when the last worker begins its first trial, and closes when
the sweep's last trial ends. The sweep should have run in one go, since a pause counts as idle time.
"""

import argparse
import json
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from analysis.selection import Results
from tldt.cli.main import main as tldt
from tldt.sweep.search.records import Trial


def busy_share(trials: Sequence[Trial]) -> dict[str, float]:
    spans = [(trial.started, trial.started + trial.duration) for trial in trials]
    changes = sorted([(start, 1) for start, _ in spans] + [(end, -1) for _, end in spans])
    running = list(accumulate(change for _, change in changes))
    workers = max(running)
    opened, closed = changes[running.index(workers)][0], changes[-1][0]
    busy = sum(max(0.0, end - max(start, opened)) for start, end in spans)
    return {
        "trials": len(trials),
        "workers": workers,
        "worker_processes": len({(trial.host, trial.worker) for trial in trials}),
        "window_s": round(closed - opened, 1),
        "busy_share": round(busy / (workers * (closed - opened)), 4),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--run", nargs=argparse.REMAINDER, help="first run `tldt sweep` with these arguments")
    args = parser.parse_args()
    if args.run and (status := tldt(["sweep", *args.run, "--out", str(args.folder)])):
        raise SystemExit(status)
    print(json.dumps(busy_share([trial for trial in Results(args.folder).trials.values() if trial.host])))


if __name__ == "__main__":
    main()
