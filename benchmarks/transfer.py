"""The F1 of an exported model on a corpus that it has never seen, through `tldt tag` and `tldt score`."""

import json
import random
import tempfile
from itertools import islice
from pathlib import Path

from harness import make_parser, run_tldt, show, write_sentences

from tldt.data.episodes.k_shot import sample_support, shuffled
from tldt.data.reading.reader import read_corpus
from tldt.data.text.sentence import distinct
from tldt.data.text.tags import types_of


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("model", help="a folder from `tldt export`")
    parser.add_argument("corpus", type=Path, help="a labelled file, for a 5-shot support and other sentences")
    parser.add_argument("--sentences", type=int, default=1000, help="tag at most this many")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, sentences = random.Random(arguments.seed), distinct(read_corpus(arguments.corpus).sentences)
    support = sample_support(sentences, 5, rng)
    others = (each for each in shuffled(sentences, rng) if each not in support)
    queries = list(islice(others, arguments.sentences))
    with tempfile.TemporaryDirectory() as scratch:
        examples, gold, tagged = (Path(scratch, f"{name}.jsonl") for name in ("support", "gold", "tagged"))
        write_sentences(support, examples)
        write_sentences(queries, gold)
        found = run_tldt("tag", arguments.model, "--support", examples, gold, "--format", "jsonl")
        tagged.write_text(found, encoding="utf-8")
        scores = json.loads(run_tldt("score", gold, tagged, "--json"))
    sizes = {"types": len(types_of(support)), "support": len(support), "tagged": len(queries)}
    show(
        sizes | {name: round(scores[name], 1) for name in ("precision", "recall", "f1")},
        as_json=arguments.json,
    )


if __name__ == "__main__":
    main()
