"""Does reading grow linearly? Time and peak memory on a corpus, as ratios to those on a tenth of it.

    python benchmarks/reader.py DATA/few-nerd/inter_test.txt.gz [--json]

The corpus is written out in each format first. Linear growth gives ratios of about 10.
"""

import argparse
import csv
import gc
import io
import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from pathlib import Path

from tldt.data.reading.reader import read_corpus
from tldt.data.reading.stream import Item, read_items
from tldt.data.text.sentence import Sentence
from tldt.data.text.tags import spans


def columns(sentence: Sentence) -> str:
    return "".join(f"{word}\t{tag}\n" for word, tag in zip(sentence.words, sentence.tags, strict=True)) + "\n"


def tokens_jsonl(sentence: Sentence) -> str:
    return json.dumps({"tokens": sentence.words, "tags": sentence.tags}) + "\n"


def spans_jsonl(sentence: Sentence) -> str:
    item = Item.from_words(sentence.words)
    found = [
        [item.offsets[start][0], item.offsets[end - 1][1], label]
        for start, end, label in spans(sentence.tags)
    ]
    return json.dumps({"text": item.text, "label": found}) + "\n"


def table_row(sentence: Sentence) -> str:
    row = io.StringIO()
    csv.writer(row).writerow([" ".join(sentence.words), " ".join(sentence.tags)])
    return row.getvalue()


def stream(path: Path) -> int:
    return sum(1 for _ in read_items(path))


CASES: dict[str, tuple[str, Callable[[Sentence], str], Callable[[Path], object]]] = {
    "columns": ("", columns, read_corpus),
    "JSON Lines, tokens": ("", tokens_jsonl, read_corpus),
    "JSON Lines, spans": ("", spans_jsonl, read_corpus),
    "CSV": ("text,tags\n", table_row, read_corpus),
    "columns, streamed": ("", columns, stream),
}


def measure(read: Callable[[Path], object], path: Path, repeats: int) -> tuple[float, int]:
    """The least processor time of a few runs, and the peak of allocated bytes."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = time.process_time()
        read(path)
        times.append(time.process_time() - start)
    tracemalloc.start()
    read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def run(corpus: Path, folder: Path, repeats: int) -> dict[str, dict[str, float]]:
    sentences: Sequence[Sentence] = read_corpus(corpus).sentences
    for index, (header, write, _) in enumerate(CASES.values()):
        (folder / f"{index}.all").write_text(header + "".join(map(write, sentences)), encoding="utf-8")
        (folder / f"{index}.tenth").write_text(
            header + "".join(map(write, sentences[::10])), encoding="utf-8"
        )
    del sentences  # Words are shared between corpora in memory, which would hide their cost.
    results = {}
    for index, (name, (_, _, read)) in enumerate(CASES.items()):
        small_time, small_peak = measure(read, folder / f"{index}.tenth", repeats)
        seconds, peak = measure(read, folder / f"{index}.all", repeats)
        results[name] = {
            "seconds": seconds,
            "peak_mb": peak / 2**20,
            "time_ratio": seconds / small_time,
            "memory_ratio": peak / small_peak,
        }
    return results


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = run(args.corpus, Path(folder), args.repeats)
    if args.json:
        print(json.dumps(results))
        return
    for name, result in results.items():
        print(
            f"{name:20} {result['seconds']:5.2f} s (x{result['time_ratio']:4.1f})"
            f"  {result['peak_mb']:5.1f} MB (x{result['memory_ratio']:4.1f})"
        )


if __name__ == "__main__":
    main()
