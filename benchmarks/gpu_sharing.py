"""Times the updates of a BERT-base that is tuned whole, with several workers on one GPU."""

import argparse
import multiprocessing
import os
import time
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

import torch

from tldt.fewshot.config import parse
from tldt.fewshot.study import FewShotStudy
from tldt.sweep.runtime.speed import speed_up
from tldt.sweep.study import Config

SETTINGS: Config = {"preset": "fast", "layer": 12, "tuned_layers": "all"}
SECONDS = 4


def work(place: int, sizes: list[int], data_dir: Path | None, barrier: Any, results: Any) -> None:
    """Train in each round that has more than `place` workers, and report the rate and the GPU's memory."""
    speed_up()
    study = FewShotStudy(benchmark="open", data_dir=data_dir)
    study.prepare(config := study.resolve(SETTINGS))
    _, trainer = study.learner(config).start(list(study.data(parse(config)).domains.values()), seed=place)
    indices = count(trainer.warm_up)
    for _ in range(8):
        trainer.update(next(indices))
    for size in sizes:
        barrier.wait()
        if place < size:
            start, updates = time.perf_counter(), 0
            while (seconds := time.perf_counter() - start) < SECONDS:
                trainer.update(next(indices))
                updates += 1
            results.put((size, updates / seconds, torch.cuda.max_memory_reserved()))
    barrier.wait()  # A process that ends would disturb the others.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 4, 8])
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", RAYON_NUM_THREADS="1")
    context, sizes = multiprocessing.get_context("spawn"), arguments.workers
    barrier, results = context.Barrier(max(sizes)), context.Queue()
    for place in range(max(sizes)):
        shared = (sizes, arguments.data_dir, barrier, results)
        context.Process(target=work, args=(place, *shared), daemon=True).start()
    rates, memory = Counter[int](), 0
    for _ in range(sum(sizes)):
        size, rate, reserved = results.get(timeout=600)
        rates[size] += rate
        memory = max(memory, reserved)
    for size in sizes:
        print(f"{size} at once: {rates[size]:.1f} updates a second, {rates[size] / rates[sizes[0]]:.1f}x")
    print(f"A worker took at most {memory / 1e9:.1f} GB of the GPU.")


if __name__ == "__main__":
    main()
