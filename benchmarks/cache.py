"""Building the feature cache in fp32 against plain transformers, and in bf16 against fp32."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import torch
from harness import make_parser, seconds, show
from plain import PlainEncoder

from tldt.core.stages import ensure
from tldt.data.corpora.benchmark import load_benchmark
from tldt.fewshot.config import PAPER_MODEL
from tldt.model.encoder.features import FeatureStore, FrozenPart, plan_shards
from tldt.model.encoder.source import locate
from tldt.model.systems.settings import ModelSettings

SENTENCES_PER_DOMAIN = 96


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    settings = ModelSettings(**PAPER_MODEL)
    domains = load_benchmark("open", shots=5, data_dir=arguments.data_dir).domains.values()
    corpora = [[s.words for s in domain.sentences()[:SENTENCES_PER_DOMAIN]] for domain in domains]
    sentences = [words for corpus in corpora for words in corpus]
    part = FrozenPart(locate(settings.encoder), settings.layer, keeps_pieces=False, precision="fp32")
    plain, expected = PlainEncoder(part.source, part.layers), list[torch.Tensor]()

    with tempfile.TemporaryDirectory() as empty_cache:
        os.environ["TLDT_CACHE"] = empty_cache
        # Both sides load their model and warm up before the clock starts.
        plain([("warm",)])
        ensure(plan_shards(part, [[("warm",)]])[0].stage)
        shards = plan_shards(part, corpora)
        fast = seconds(lambda: [ensure(shard.stage) for shard in shards])
        slow = seconds(lambda: expected.extend(plain(sentences)))
        torch.testing.assert_close(FeatureStore(shards)(sentences), expected, atol=1e-2, rtol=1e-2)
        rounded = replace(part, precision="bf16")
        ensure(plan_shards(rounded, [[("warm",)]])[0].stage)
        faster = seconds(lambda: [ensure(shard.stage) for shard in plan_shards(rounded, corpora)])
    result = {
        "ratio": round(slow / fast, 2),
        "bf16_ratio": round(fast / faster, 2),
        "sentences": len(sentences),
    }
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
