"""The small artefacts of a trial that a report draws: its transitions and its commonest errors."""

from collections import Counter
from typing import Any

import numpy as np
import torch

from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.evaluation import EpisodeResults

_ERRORS_KEPT = 25
_KINDS = ("missed", "wrong type", "wrong boundary", "spurious")


def transitions(results: EpisodeResults) -> dict[str, Any] | None:
    """Tag pairs counted in the queries, and the mean over episodes of θ's row probabilities."""
    if not results.thetas:
        return None
    tag_set = Counter(tag_set for tag_set, _ in results.thetas).most_common(1)[0][0]
    thetas = torch.stack([theta[:-1, :-1] for other, theta in results.thetas if other == tag_set])
    pairs = results.key.tag_pairs
    return {
        "tags": list(tag_set.names),
        "true_counts": [[pairs[first, second] for second in tag_set.names] for first in tag_set.names],
        "probabilities": thetas.double().softmax(dim=2).mean(dim=0).round(decimals=4).tolist(),
    }


def errors(results: EpisodeResults) -> dict[str, Any]:
    """Totals by kind, and the commonest (kind, gold type, predicted type), each with its first example."""
    key, found = results.key, results.found
    lost = np.flatnonzero(~key.gold.are_among(found))
    spurious = np.flatnonzero(key.gold.first_overlapping(found) < 0)
    gold = key.gold.at(np.append(lost, np.full(len(spurious), -1)))
    nearest = found.at(np.append(found.first_overlapping(key.gold)[lost], spurious))
    has_same_words = (gold.starts == nearest.starts) & (gold.ends == nearest.ends)
    kinds = np.select([nearest.labels < 0, gold.labels < 0, has_same_words], [0, 3, 1], 2)
    size, labels = len(key.labels) + 1, [*key.labels, None]
    codes = (kinds * size + gold.labels) * size + nearest.labels
    _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    commonest = [
        {
            "kind": _KINDS[kinds[first]],
            "gold": labels[gold.labels[first]],
            "predicted": labels[nearest.labels[first]],
            "count": count,
            **_example(key, *((each.starts[first], each.ends[first]) for each in (gold, nearest))),
        }
        for count, first in sorted(
            zip(counts.tolist(), firsts, strict=True), key=lambda each: (-each[0], each[1])
        )[:_ERRORS_KEPT]
    ]
    totals = {kind: count for kind, count in zip(_KINDS, np.bincount(kinds).tolist(), strict=False) if count}
    return {"kinds": totals, "commonest": commonest}


def _example(key: AnswerKey, gold: tuple[int, int], predicted: tuple[int, int]) -> dict[str, str | None]:
    number = np.searchsorted(key.firsts, max(gold[0], predicted[0]), side="right") - 1
    words, first = key.queries[number].words, key.firsts[number]
    texts = (
        " ".join(words[start - first : end - first]) if start >= 0 else None
        for start, end in (gold, predicted)
    )
    return dict(zip(("sentence", "gold_text", "predicted_text"), (" ".join(words), *texts), strict=True))
