"""An ONNX folder against the `Tagger` that it was written from, on one core: speed and F1.

The taggers have 40 examples from each domain of `own_data.py`. `TLDT_PRECISION` applies to the `Tagger`.
"""

import runpy
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil
import torch
from harness import interleaved, make_parser, show
from own_data import Domain, load_domains

from tldt import Tagger, write_onnx

_TIMED_SENTENCES = 100


def compared(tagger: Tagger, domain: Domain) -> dict[str, float]:
    """Return how many times as quick the folder is, and its F1 less the tagger's."""
    with TemporaryDirectory() as scratch:
        write_onnx(tagger, folder := Path(scratch, "onnx"))
        with patch("sys.path", [str(folder), *sys.path]):
            program = runpy.run_path(str(folder / "tag.py"))
    gain = domain.f1_of([program["tag"](each.words) for each in domain.test]) - domain.f1(tagger)
    texts = [" ".join(each.words) for each in domain.test[:_TIMED_SENTENCES]]
    works = (
        lambda: list(tagger.tag_many(texts)),
        lambda: list(program["entities_many"](texts)),
        lambda: list(map(tagger.tag, texts)),
        lambda: list(map(program["entities"], texts)),
    )
    many, onnx_many, single, onnx_single = interleaved([(work, 1) for work in works], rounds=3)
    return {"in_batches": many / onnx_many, "one_at_a_time": single / onnx_single, "f1_gain": gain}


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("model", nargs="?", default="base")
    parser.add_argument("--data-dir", type=Path, required=True)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[:1])
    model, domains = Tagger.load(arguments.model), load_domains(arguments.data_dir)
    rows = {name: compared(model.adapt(each.draw(40, 0)), each) for name, each in domains.items()}
    rows["mean"] = {key: fmean(row[key] for row in rows.values()) for key in rows["gum"]}
    rounded = {name: {key: round(value, 2) for key, value in row.items()} for name, row in rows.items()}
    show(rounded, as_json=arguments.json)


if __name__ == "__main__":
    main()
