"""Which sentences a pre-training run has seen, so that no score on them passes for a fair one."""

import hashlib
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from tldt.data.text import Sentence, text_key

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
