"""Kills a sweep's driver at random moments, then checks the ledger and MLflow. Too slow for CI.

python -m tests.sweep.random_kills [KILLS]
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from tests.sweep.harness import Toy, undisturbed_grid

SEEDS = 25


def main(kills: int) -> None:
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        toy = Toy(Path(scratch), seconds=0.3, shards=2)
        flags = ("--grid", "--seeds", str(SEEDS))
        started_when_committed, progress = {}, []
        for kill in range(kills):
            with toy.start(*flags) as driver:
                # One kill in three comes during start-up, and the others among running trials.
                if kill % 3:
                    toy.wait_for_trials(driver, len(started_when_committed) + 1)
                time.sleep(rng.uniform(0, 4 if kill % 3 else 12))
                assert driver.poll() is None, toy.output
                driver.kill()
            counts = toy.run_counts() if toy.committed() else {}
            assert started_when_committed.items() <= counts.items(), "a committed trial was lost or ran again"
            started_when_committed = counts
            progress.append(len(counts))
            print(f"kill {kill + 1}: {len(counts)} trials committed", file=sys.stderr)
        toy.set_data(shards=2)
        assert toy.run(*flags) == 0, toy.output
        counts = toy.run_counts()
        assert started_when_committed.items() <= counts.items(), "a committed trial ran again"
        assert toy.scores() == undisturbed_grid(Path(scratch), seeds=SEEDS)
        toy.assert_mirrored()
        repeats = sum(counts.values()) - len(counts)
        print(json.dumps({"trials": len(counts), "cut_short_and_rerun": repeats, "committed": progress}))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
