"""Which sentences a pre-training run has seen, so that no score on them passes for a fair one."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from tldt.core.errors import UserError
from tldt.data.text.sentence import Sentence, text_key
from tldt.sweep.study import SEEN, Outcome

SENTENCES = "seen_sentences"
"""The name of their hashes among a run's tensors."""
# Unrelated corpora share a few short or common sentences.
_SHORTEST, _FEWEST, _SMALLEST_SHARE = 5, 3, 0.01


def sentence_hashes(sentences: Iterable[Sentence]) -> Tensor:
    """Spacing is ignored, so that another tokenisation of a text still matches."""
    texts = {"".join(text_key(each.words).split()) for each in sentences if len(each.words) >= _SHORTEST}
    digests = (hashlib.blake2b(text.encode(errors="replace"), digest_size=4).digest() for text in texts)
    return torch.tensor(sorted(int.from_bytes(each, signed=True) for each in digests), dtype=torch.int32)


def has_seen(hashes: Tensor, domain: Sequence[Sentence]) -> bool:
    """Whether a run trained on this domain. It takes only a sample of a corpus, so a small share is proof."""
    own = sentence_hashes(domain)
    return int(torch.isin(own, hashes).sum()) >= max(_FEWEST, _SMALLEST_SHARE * len(own))


def seen_warning(is_allowed: bool, seen: Sequence[str]) -> list[str]:
    """A note for the user, if pre-training has seen a test domain. Raises unless that is allowed."""
    if not seen:
        return []
    fact = f"pre-training has seen {', '.join(seen)}, so the scores there are too high"
    if not is_allowed:
        raise UserError(
            f"{fact}. Leave it out of `pretrain`, or set allow_seen=true to have the scores marked"
        )
    return [f"Warning: {fact}."]


def marked(outcome: Outcome, tested: str, seen: Sequence[str]) -> Outcome:
    """The mark goes wherever the trial's metrics do. Its other folds get a 0, so that means have it too."""
    return replace(outcome, metrics=outcome.metrics | {SEEN: float(tested in seen)}) if seen else outcome
