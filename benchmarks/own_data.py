"""The path from a few labelled sentences to a tagger, on three domains that `base` was not pre-trained on.

They are GUM, and two groups of the types in Few-NERD's test split. Each is dealt at random into a pool, from
which examples are drawn, and a test set.
"""

import argparse
import json
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import torch
from harness import run_tldt, write_sentences

from tldt import Tagger, evaluate
from tldt.data.episodes.k_shot import Episode
from tldt.data.reading.reader import read_corpus
from tldt.data.reading.stream import Item
from tldt.data.scoring.counts import Counts, count_matches, total
from tldt.data.text.sentence import Sentence, distinct
from tldt.data.text.tags import Span, spans, tags_of, types_of, without_types

POOL, TEST = 600, 400
FEW_NERD = {
    "nature": ("livingthing", "medical", "bodiesofwater"),
    "state": ("governmentagency", "politicalparty", "election", "weapon", "educationaldegree"),
}


@dataclass(frozen=True)
class Domain:
    """Sentences to draw examples from, and others to test on."""

    pool: list[Sentence]
    test: list[Sentence]

    def draw(self, count: int, seed: int) -> list[Sentence]:
        return random.Random(seed).sample(self.pool, count)

    def f1(self, tagger: Tagger) -> float:
        found = tagger.tag_many(each.words for each in self.test)
        marked = ([Span(e.start_token, e.end_token, e.label) for e in row] for row in found)
        return self.f1_of(
            [tags_of(row, len(each.words)) for row, each in zip(marked, self.test, strict=True)]
        )

    def f1_of(self, tags: Sequence[Sequence[str]]) -> float:
        return total(count_matches((each.tags for each in self.test), tags).values()).f1


def load_domains(data_dir: Path) -> dict[str, Domain]:
    corpora = {"gum": read_corpus(data_dir / "gum/gum-train.conll").sentences}
    few_nerd = read_corpus(data_dir / "few-nerd/inter_test.txt.gz").sentences
    for name, endings in FEW_NERD.items():
        others = {label for label in types_of(few_nerd) if not label.endswith(endings)}
        corpora[name] = [kept for each in few_nerd if types_of([kept := without_types(each, others)])]
    drawn = {
        name: random.Random(0).sample(
            [each for each in distinct(corpus) if len(each.words) <= 100], POOL + TEST
        )
        for name, corpus in corpora.items()
    }
    return {name: Domain(sentences[:POOL], sentences[POOL:]) for name, sentences in drawn.items()}


def estimates(base: Tagger, domain: Domain, draws: int) -> dict[str, float]:
    """Cross-validation on 100 sentences, against the test F1 of the tagger from the same 100."""
    rows = []
    for seed in range(draws):
        examples = domain.draw(100, seed)
        rows.append((evaluate(examples, model=base), domain.f1(base.adapt(examples))))
    return {
        "test F1": fmean(truth for _, truth in rows),
        "mean error": fmean(abs(each.f1 - truth) for each, truth in rows),
        "bias": fmean(each.f1 - truth for each, truth in rows),
        "covered %": 100 * fmean(each.interval[0] <= truth <= each.interval[1] for each, truth in rows),
    }


def suspects(base: Tagger, domain: Domain, draws: int) -> dict[str, float]:
    """Measure how well wrong labels are spotted.

    In 100 sentences, five entities get another type or lose their label.
    """
    found = []
    for seed in range(draws):
        examples, rng = domain.draw(100, seed), random.Random(seed)
        planted = {}
        for index in rng.sample([i for i, each in enumerate(examples) if spans(each.tags)], 5):
            marked = spans(examples[index].tags)
            wrong = planted[index + 1] = marked.pop(rng.randrange(len(marked)))
            if rng.random() < 0.5:
                marked.append(
                    wrong._replace(label=rng.choice([t for t in types_of(examples) if t != wrong.label]))
                )
            examples[index] = replace(examples[index], tags=tags_of(marked, len(examples[index].words)))
        ranked = [each.sentence for each in evaluate(examples, model=base).suspects]
        found.append((len(planted.keys() & ranked[:5]), len(planted.keys() & ranked[:20])))
    return {"planted in the top 5": fmean(a for a, _ in found), "in the top 20": fmean(b for _, b in found)}


def suggestions(base: Tagger, domain: Domain, draws: int) -> dict[str, float]:
    """30 more sentences beside 20, chosen or random."""
    rows = []
    for seed in range(draws):
        drawn = domain.draw(POOL, seed)
        start, rest = drawn[:20], {" ".join(each.words): each for each in drawn[20:]}
        tagger = base.adapt(start)
        chosen = [rest[text] for text, _ in tagger.suggest([each.words for each in rest.values()], 30)]
        gains = [domain.f1(base.adapt(start + more)) - domain.f1(tagger) for more in (chosen, drawn[20:50])]
        rows.append([*gains, *(sum(len(each.words) for each in more) for more in (chosen, drawn[20:50]))])
    names = ("gain from suggested", "gain from random", "words in suggested", "words in random")
    error = stdev(row[0] - row[1] for row in rows) / len(rows) ** 0.5
    return dict(zip(names, map(fmean, zip(*rows, strict=True)), strict=True)) | {
        "error of the difference": error
    }


def documents(base: Tagger, domain: Domain, draws: int) -> dict[str, float]:
    """The test sentences as raw text, one at a time and 20 to a line."""
    tagger = base.adapt(domain.draw(40, 0))

    def f1(size: int) -> float:
        counts = []
        for first in range(0, TEST, size):
            part = domain.test[first : first + size]
            item = Item.from_words([word for each in part for word in each.words])
            tags = [tag for each in part for tag in each.tags]
            gold = {(item.offsets[a][0], item.offsets[b - 1][1], label) for a, b, label in spans(tags)}
            found = {(each.start, each.end, each.label) for each in tagger.tag(item.text)}
            counts.append(Counts(len(gold & found), len(found), len(gold)))
        return total(counts).f1

    return {"apart": f1(1), "joined": f1(20)}


def sweep(base: Tagger, domain: Domain, draws: int) -> dict[str, float]:
    """The real commands on 40 sentences, with one worker."""
    rows = []
    for seed in range(draws):
        with TemporaryDirectory() as scratch:

            def timed(*arguments: str) -> float:
                start = time.perf_counter()
                run_tldt(*arguments, cwd=scratch)
                return time.perf_counter() - start

            write_sentences(domain.draw(40, seed), Path(scratch, "mine.jsonl"))
            fitting = timed("fit", "mine.jsonl", "--to", "fitted")
            sweeping = timed("sweep", "own", "--benchmark", "mine.jsonl", "--max-concurrent", "1")
            timed("export", "runs/own", "--to", "swept")
            scores = [domain.f1(Tagger.load(Path(scratch, name))) for name in ("fitted", "swept")]
            reported = json.loads(Path(scratch, "swept/provenance.json").read_bytes())["sweep"][
                "reported_test_f1"
            ]
        rows.append([*scores, reported, sweeping / fitting])
    names = ("fit", "export of the sweep", "its reported score", "times as long")
    return dict(zip(names, map(fmean, zip(*rows, strict=True)), strict=True))


MEASURES: dict[str, tuple[Callable[[Tagger, Domain, int], dict[str, float]], int]] = {
    "estimates": (estimates, 40),
    "suspects": (suspects, 5),
    "suggestions": (suggestions, 10),
    "documents": (documents, 1),
    "sweep": (sweep, 2),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"default: {', '.join(MEASURES)}")
    parser.add_argument("--data-dir", type=Path, required=True)
    parser.add_argument("--draws", type=int, help="default: each measure's own")
    arguments = parser.parse_args()
    base = Tagger.load("base")
    system = base.system
    for name, domain in load_domains(arguments.data_dir).items():
        # Each sentence is encoded once, for all the draws.
        with (
            torch.no_grad(),
            system.embedder.remembering(system.texts(Episode(tuple(domain.pool), tuple(domain.test)))),
        ):
            for measure in arguments.measures or MEASURES:
                function, draws = MEASURES[measure]
                found = function(base, domain, arguments.draws or draws)
                print(
                    f"{name}, {measure}: {', '.join(f'{key} {value:.1f}' for key, value in found.items())}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
