"""The ready model's words a second, over those of a plain RoBERTa token classifier.

The classifier runs in fp32, on batches of 32 that are sorted by length. `TLDT_PRECISION` sets ours.
"""

import random
from pathlib import Path

import torch
from harness import interleaved, make_parser, show
from transformers import AutoModelForTokenClassification, AutoTokenizer

from tldt import Tagger
from tldt.data.corpora.benchmark import load_benchmark
from tldt.model.encoder.source import locate

SENTENCES_PER_DOMAIN = 128
LABELS = ("person", "location", "organisation", "product", "event", "date")


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    domains = load_benchmark("open", shots=5, data_dir=arguments.data_dir).domains.values()
    corpora = [random.Random(0).sample(domain.sentences(), SENTENCES_PER_DOMAIN) for domain in domains]
    sentences = [list(sentence.words) for corpus in corpora for sentence in corpus]
    tagger, folder = Tagger.load("base").adapt(labels=LABELS), locate("FacebookAI/roberta-base").folder()
    tokenizer = AutoTokenizer.from_pretrained(folder, add_prefix_space=True)
    classifier = AutoModelForTokenClassification.from_pretrained(
        folder, num_labels=1 + 2 * len(LABELS)
    ).eval()

    @torch.inference_mode()
    def plain(count: int = len(sentences)) -> None:
        pieces = sorted(tokenizer(sentences[:count], is_split_into_words=True)["input_ids"], key=len)
        for start in range(0, count, 32):
            batch = tokenizer.pad({"input_ids": pieces[start : start + 32]}, return_tensors="pt")
            classifier(**batch).logits.argmax(dim=2).tolist()

    plain(1)
    tagger.tag(sentences[0])
    slow, fast = interleaved([(plain, 1), (lambda: list(tagger.tag_many(sentences)), 1)], rounds=2)
    words = sum(map(len, sentences))
    show({"ratio": round(slow / fast, 2), "words_per_second": round(words / fast)}, as_json=arguments.json)


if __name__ == "__main__":
    main()
