"""What int8 costs a ready model: its F1 from names and from 5 shots, less that in fp32."""

import os
import warnings
from pathlib import Path
from statistics import fmean

import torch
from documents import as_cut
from harness import make_parser, show
from new_domains import WAYS, f1, judged

from tldt import Tagger
from tldt.pretraining.held_out import new_domains


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("corpora", nargs="+", help="names or labelled files")
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    domains, scores = list(new_domains(arguments.corpora, arguments.data_dir, "test", 300)), {}
    for precision in ("fp32", "int8"):
        os.environ["TLDT_PRECISION"] = precision
        model = Tagger.load(arguments.model)
        texts = as_cut([query for each in domains for query in each.queries])
        with torch.no_grad(), model.system.embedder.remembering(texts):
            for way in ("names", "5-shot"):
                scores[way, precision] = fmean(f1(each, judged(model, each, *WAYS[way])) for each in domains)
    gaps = {way: round(scores[way, "int8"] - scores[way, "fp32"], 2) for way in ("names", "5-shot")}
    show(gaps, as_json=arguments.json)


if __name__ == "__main__":
    main()
