"""The small artefacts of a trial that a report draws: its transitions and its commonest errors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import torch

from tldt.data.text import Span, spans
from tldt.fewshot.evaluation import EpisodeResults

_ERRORS_KEPT = 25


def transitions(evaluation: EpisodeResults) -> dict[str, Any] | None:
    """Tag pairs counted in the queries, and the mean over episodes of θ's row probabilities."""
    if not evaluation.thetas:
        return None
    tag_set = Counter(tag_set for tag_set, _ in evaluation.thetas).most_common(1)[0][0]
    thetas = torch.stack([theta[:-1, :-1] for other, theta in evaluation.thetas if other == tag_set])
    queries = {query for episode in evaluation.episodes for query in episode.queries}
    pairs = Counter(pair for query in queries for pair in pairwise(query.tags))
    return {
        "tags": list(tag_set.names),
        "true_counts": [[pairs[first, second] for second in tag_set.names] for first in tag_set.names],
        "probabilities": thetas.double().softmax(dim=2).mean(dim=0).round(decimals=4).tolist(),
    }


def errors(evaluation: EpisodeResults) -> dict[str, Any]:
    """Totals by kind, and the commonest (kind, gold type, predicted type), each with one example."""
    counts: Counter[tuple[str, str | None, str | None]] = Counter()
    examples: dict[tuple[str, str | None, str | None], dict[str, str | None]] = {}
    for episode, predictions in zip(evaluation.episodes, evaluation.predictions, strict=True):
        for query, tags in zip(episode.queries, predictions, strict=True):
            for kind, gold, predicted in _mistakes(spans(query.tags), spans(tags)):
                key = (kind, gold.label if gold else None, predicted.label if predicted else None)
                counts[key] += 1
                if key not in examples:
                    examples[key] = {
                        "sentence": " ".join(query.words),
                        "gold_text": _text(query.words, gold),
                        "predicted_text": _text(query.words, predicted),
                    }
    kinds: Counter[str] = Counter()
    for (kind, _, _), count in counts.items():
        kinds[kind] += count
    commonest = [
        {"kind": key[0], "gold": key[1], "predicted": key[2], "count": count, **examples[key]}
        for key, count in counts.most_common(_ERRORS_KEPT)
    ]
    return {"kinds": dict(kinds), "commonest": commonest}


def _mistakes(
    gold: Sequence[Span], predicted: Sequence[Span]
) -> Iterator[tuple[str, Span | None, Span | None]]:
    for span in gold:
        if span not in predicted:
            nearest = next((other for other in predicted if _overlap(span, other)), None)
            if nearest is None:
                yield "missed", span, None
            else:
                yield "wrong type" if nearest[:2] == span[:2] else "wrong boundary", span, nearest
    for span in predicted:
        if not any(_overlap(span, other) for other in gold):
            yield "spurious", None, span


def _overlap(first: Span, second: Span) -> bool:
    return first.start < second.end and second.start < first.end


def _text(words: Sequence[str], span: Span | None) -> str | None:
    return " ".join(words[span.start : span.end]) if span else None
