"""F1 by the number of labelled sentences, beside plain fine-tuning of the same encoder."""

import random
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from harness import make_parser, show
from new_domains import f1, judged
from transformers import AutoModelForTokenClassification, AutoTokenizer, get_linear_schedule_with_warmup

from tldt import Tagger
from tldt.data.scoring.counts import count_matches, total
from tldt.data.text.sentence import Sentence
from tldt.model.encoder.devices import CPU, autocast
from tldt.model.parts.tagset import TagSet
from tldt.pretraining.held_out import NewDomain, new_domains
from tldt.tagging.folder import ModelFolder

SIZES = (0, 10, 100, 1000)
BATCH, RATE, LEAST_EPOCHS, LEAST_UPDATES = 16, 1e-4, 4, 100


def plain_f1(folder: Path, domain: NewDomain, examples: Sequence[Sentence]) -> float:
    """A token classifier on first pieces, with all 12 layers trained by AdamW."""
    torch.manual_seed(0)
    tag_set, rng = TagSet(domain.types), random.Random(0)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForTokenClassification.from_pretrained(folder, num_labels=len(tag_set))

    def logits(batch: Sequence[Sentence]) -> torch.Tensor:
        words = [[word if tokenizer.tokenize(word) else "?" for word in each.words] for each in batch]
        inputs = tokenizer(words, is_split_into_words=True, padding=True, return_tensors="pt")
        with autocast(CPU, "auto"):
            scores = model(**inputs).logits.float()
        firsts = [[inputs.word_ids(row).index(n) for n in range(len(each))] for row, each in enumerate(words)]
        return torch.cat([rows[first] for rows, first in zip(scores, firsts, strict=True)])

    def batches(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
        ordered = sorted(sentences, key=lambda each: len(each.words) * rng.uniform(0.7, 1.3))
        return [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]

    schedule: list[list[Sentence]] = []
    while len(schedule) < max(LEAST_UPDATES, LEAST_EPOCHS * len(examples) // BATCH):
        schedule += rng.sample(epoch := batches(examples), len(epoch))
    optimiser = torch.optim.AdamW(model.parameters(), lr=RATE, fused=True)
    rates = get_linear_schedule_with_warmup(optimiser, len(schedule) // 10, len(schedule))
    model.train()
    for batch in schedule:
        torch.nn.functional.cross_entropy(logits(batch), tag_set.encode(batch)).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        rates.step()
        optimiser.zero_grad()
    model.eval()
    gold, found = [], []
    with torch.no_grad():
        for batch in batches(domain.queries):
            gold += [each.tags for each in batch]
            found += tag_set.decode(logits(batch).argmax(dim=1), [len(each.words) for each in batch])
    return round(total(count_matches(gold, found).values()).f1, 1)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("corpora", nargs="+", help="names or labelled files that the model has not seen")
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--only", choices=("ours", "plain"), help="one side")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    model, folder = Tagger.load(arguments.model), ModelFolder.open(arguments.model).encoder().folder()
    result: dict[str, dict[str, Any]] = {}
    for domain in new_domains(arguments.corpora, arguments.data_dir, "test", 400):
        for size in SIZES:
            row, amount = (
                result.setdefault(f"{domain.name}, {min(size, len(domain.pool))}", {}),
                {"sentences": size},
            )
            if arguments.only != "plain":
                row["adapted"] = f1(domain, judged(model, domain, amount, False))
                row |= {"tuned": f1(domain, judged(model, domain, amount, True))} if size else {}
            if arguments.only != "ours" and size >= 100:
                row["plain"] = plain_f1(folder, domain, domain.examples(**amount))
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
