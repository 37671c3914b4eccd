"""Sentences a second from 20 clients that send one at a time, against another commit's `tldt serve`."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from harness import make_parser, show

from tldt.data.corpora.benchmark import load_benchmark

CLIENTS, SENTENCES, ROUNDS = 20, 200, 5
ROOT = Path(__file__).parents[1]
SERVE = ["serve", "base", "--labels", "drug,symptom,person", "--port", "0"]


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=folder, check=True)
        yield Path(folder)


@contextmanager
def serving(code: Path) -> Iterator[str]:
    """The server's address. With `-c`, Python imports from its working folder first."""
    command = [sys.executable, "-c", "from tldt.cli.main import main; main()", *SERVE]
    with subprocess.Popen(command, cwd=code, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def rate(address: str, texts: list[str]) -> float:
    def send(text: str) -> None:
        body, headers = json.dumps({"texts": [text]}).encode(), {"Content-Type": "application/json"}
        with urlopen(Request(f"{address}/tag", body, headers)) as answer:
            json.load(answer)

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(send, texts))
    return len(texts) / (time.perf_counter() - start)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument(
        "--against", default="e17a613", metavar="COMMIT", help="default: one without batching"
    )
    arguments = parser.parse_args()
    sentences = load_benchmark("sample", shots=1, data_dir=None).domains["clinic"].sentences()
    texts = [" ".join(each.words) for each in sentences][:SENTENCES]
    with checked_out(arguments.against) as other, serving(other) as theirs, serving(ROOT) as ours:
        rounds = [(rate(theirs, texts), rate(ours, texts)) for _ in range(1 + ROUNDS)][1:]
    before, now = map(median, zip(*rounds, strict=True))
    show({"ratio": round(now / before, 2), "sentences_per_second": round(now)}, as_json=arguments.json)


if __name__ == "__main__":
    main()
