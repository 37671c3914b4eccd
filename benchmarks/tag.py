"""`tldt tag` on some sentences and on ten times as many: its time outside the encoder, and how it grows."""

import os
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from unittest.mock import patch

from harness import make_parser, show, write_sentences

from tldt.data.episodes.k_shot import sample_support
from tldt.data.reading.reader import read_corpus


def measure(arguments: list[str]) -> dict[str, float]:
    """Runs in a new process, so imports and loading count as time outside the encoder."""
    import torch

    from tldt.cli.main import main
    from tldt.model.encoder import network as encoder

    torch.set_num_threads(1)
    inside, load_model = [0.0], encoder.load_model

    def count(sign: int) -> None:
        inside[0] += sign * time.process_time()

    def timed_model(*args: Any, **kwargs: Any) -> Any:
        model = load_model(*args, **kwargs)
        model.register_forward_pre_hook(lambda *_: count(-1))
        model.register_forward_hook(lambda *_: count(1))
        return model

    with patch.object(encoder, "load_model", timed_model), Path(os.devnull).open("w") as sys.stdout:
        assert main(arguments) == 0
    sys.stdout = sys.__stdout__
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {"total": time.process_time(), "encoder": inside[0], "memory": memory}


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("model", help="a folder from `tldt export`")
    parser.add_argument("corpus", type=Path, help="a labelled file, for a 5-shot support and the input")
    parser.add_argument("--sentences", type=int, default=200, help="in the smaller input")
    arguments = parser.parse_args()
    rng, sentences = random.Random(0), read_corpus(arguments.corpus).sentences
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        support, text = Path(scratch) / "support.jsonl", Path(scratch) / "input.txt"
        write_sentences(sample_support(sentences, 5, rng), support)
        for count in (arguments.sentences, 10 * arguments.sentences):
            text.write_text("\n".join(" ".join(s.words) for s in rng.choices(sentences, k=count)), "utf-8")
            command = ["tag", arguments.model, "--support", str(support), str(text), "--format", "jsonl"]
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
                runs.append(pool.submit(measure, command).result())
    small, large = runs
    result = {
        "outside_encoder": [round(1 - run["encoder"] / run["total"], 3) for run in runs],
        "time_ratio": round(large["total"] / small["total"], 2),
        "memory_ratio": round(large["memory"] / small["memory"], 2),
    }
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
