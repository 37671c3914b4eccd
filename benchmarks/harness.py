"""What the benchmarks share: interleaved timing, writing inputs, running tldt and printing the result."""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from tldt.data.text.sentence import Sentence


def make_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """CPU time per call, which other load on the machine disturbs less than it does the clock."""
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) / repeats


def interleaved(works: Sequence[tuple[Callable[[], object], int]], rounds: int) -> list[float]:
    """The median time of each (work, repeats), taking turns so that all meet the same conditions."""
    times = [[seconds(work, repeats) for work, repeats in works] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def write_sentences(sentences: Iterable[Sentence], path: Path) -> None:
    path.write_text("".join(json.dumps({"tokens": s.words, "tags": s.tags}) + "\n" for s in sentences))


def run_tldt(*arguments: object, cwd: str | None = None) -> str:
    """The command's output. Its progress and errors go to the terminal."""
    command = [sys.executable, "-m", "tldt.cli.main", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def show(result: Mapping[str, Any], *, as_json: bool) -> None:
    print(json.dumps(result) if as_json else "\n".join(f"{key}: {value}" for key, value in result.items()))
