"""Scores a model on a domain in five ways: from names or from examples, on dense or on sparse text."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import torch

from tldt.data.scoring.counts import Counts, count_matches, f1_by_type, pooled_shares, total
from tldt.data.scoring.packed_tags import pack
from tldt.data.text import Sentence
from tldt.heldout.ways import WAYS
from tldt.model.encoder.devices import device_name
from tldt.model.systems.base import System, words_of
from tldt.pretraining.held_out import SHOTS, NewDomain
from tldt.sweep.study import Outcome


class Way(NamedTuple):
    """One way to meet a domain."""

    domain: NewDomain
    examples: Sequence[Sentence]


def ways_of(domain: NewDomain, draw: int = 0) -> dict[str, Way]:
    """Return the `WAYS`, which all tag the same sentences. `draw` decides the examples."""
    sparse = domain.sparse()
    return {
        "names": Way(domain, ()),
        "5_shot": Way(domain, domain.examples(shots=SHOTS, draw=draw)),
        "100": Way(domain, domain.examples(sentences=100, draw=draw)),
        "sparse_names": Way(sparse, ()),
        "sparse_20": Way(sparse, sparse.examples(sentences=20, draw=draw)),
    }


class _Scored:
    """A system's answers on one domain."""

    def __init__(self, system: System, domain: NewDomain, draw: int) -> None:
        self.tags: list[list[str]] = []
        self.counts: list[dict[str, Counts]] = []
        self.f1: dict[str, float] = {}
        shares, words = [], words_of(domain.queries)
        with torch.no_grad(), system.embedder.remembering(words):
            for name, (view, examples) in ways_of(domain, draw).items():
                tags = system.adapt(examples, dict.fromkeys(view.types, "")).predictor.tag(words)
                counts = [
                    count_matches([each.tags], [row]) for each, row in zip(view.queries, tags, strict=True)
                ]
                by_sentence = [total(row.values()) for row in counts]
                self.tags += tags
                self.counts += counts
                self.f1[name] = total(by_sentence).f1
                shares.append(pooled_shares(by_sentence))
        mean = fmean(self.f1.values())
        self.pulls = [fmean(each) - mean for each in zip(*shares, strict=True)]
        """How far each sentence moves the mean of the ways. It is one piece of evidence for them all."""


def run_trial(system: System, validating: Sequence[NewDomain], tested: NewDomain, draw: int) -> Outcome:
    """Score the domains. A split's F1 is the mean over its domains and the ways."""
    splits = {
        "validation": [_Scored(system, each, draw) for each in validating],
        "test": [_Scored(system, tested, draw)],
    }
    metrics, per_type, by_sentence = dict[str, float](), {}, {}
    for split, domains in splits.items():
        by_way = {f"{split}_{way}_f1": fmean(each.f1[way] for each in domains) for way in WAYS}
        metrics |= {f"{split}_f1": (mean := fmean(by_way.values())), **by_way}
        per_type[split] = f1_by_type([row for each in domains for row in each.counts])
        usual = fmean(len(each.pulls) for each in domains)
        by_sentence[split] = [
            mean + pull * usual / len(each.pulls) for each in domains for pull in each.pulls
        ]
    return Outcome(
        metrics=metrics,
        device=device_name(system.embedder.device),
        per_type=per_type,
        episode_f1=by_sentence,
        details={"predictions": pack(splits["test"][0].tags)},
    )
