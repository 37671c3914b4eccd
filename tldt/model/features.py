"""The frozen layers' output for every sentence of a study, cached on disk in shards.

A shard is a pure function of its sentences and the encoder: batches are formed inside it, so rounding
never depends on what else was cached first, or on which node built it.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from tldt.assets import Asset, asset_path, ensure
from tldt.files import digest
from tldt.model.devices import Precision, choose_device
from tldt.model.encoder import Encoder, Pooling
from tldt.model.pieces import Words
from tldt.model.source import EncoderSource

FORMAT_VERSION = 1
_WORDS_PER_SHARD = 12_000
_HALF_MAX = torch.finfo(torch.float16).max


@dataclass(frozen=True)
class FrozenPart:
    source: EncoderSource
    layers: int
    keeps_pieces: bool
    """Tuned layers above it need every piece, not only each word's first."""
    precision: Precision
    pooling: Pooling = "first"


@dataclass(frozen=True)
class Shard:
    part: FrozenPart
    sentences: tuple[Words, ...]

    @cached_property
    def asset(self) -> Asset:
        part = self.part
        key = digest([FORMAT_VERSION, part.keeps_pieces, part.precision, self.sentences])
        name = f"features/{part.source.fingerprint[:16]}/layer{part.layers}-{part.pooling}/{key}.safetensors"
        return Asset(name=name, build=partial(_encode, part, self.sentences))


def plan_shards(part: FrozenPart, corpora: Iterable[Iterable[Words]]) -> list[Shard]:
    """Deal each corpus into shards by a hash of the text, so an edited sentence spoils only one."""
    shards = []
    seen: set[Words] = set()
    for corpus in corpora:
        sentences = sorted(set(corpus) - seen)
        seen.update(sentences)
        count = 1 << (sum(map(len, sentences)) // _WORDS_PER_SHARD).bit_length()
        buckets: list[list[Words]] = [[] for _ in range(count)]
        for words in sentences:
            buckets[zlib.crc32(" ".join(words).encode(errors="replace")) % count].append(words)
        shards += [Shard(part, tuple(bucket)) for bucket in buckets if bucket]
    return shards


class FeatureStore:
    """Maps sentences to their cached states. Missing or damaged shards are built on opening."""

    def __init__(self, shards: Sequence[Shard]) -> None:
        self._states: dict[Words, Tensor] = {}
        for shard in shards:
            stored = load_file(ensure(shard.asset))
            rows = stored["states"].split(stored["lengths"].tolist())
            self._states.update(zip(shard.sentences, rows, strict=True))
        _frozen_encoder.cache_clear()

    def __call__(self, sentences: Sequence[Words]) -> list[Tensor]:
        return [self._states[words] for words in sentences]


_last_opened: dict[tuple[str, ...], FeatureStore] = {}


def open_store(shards: Sequence[Shard]) -> FeatureStore:
    """A worker's trials usually share one store, so the last stays open."""
    key = tuple(str(asset_path(shard.asset.name)) for shard in shards)
    if key not in _last_opened:
        _last_opened.clear()
        _last_opened[key] = FeatureStore(shards)
    return _last_opened[key]


@lru_cache(maxsize=1)
def _frozen_encoder(part: FrozenPart) -> Encoder:
    # One nominally tuned layer on top makes the encoder stop below it and keep every piece.
    extra = int(part.keeps_pieces)
    folder = part.source.folder()
    encoder = Encoder(
        folder, layer=part.layers + extra, tuned_layers=extra, precision=part.precision, pooling=part.pooling
    )
    return encoder.to(choose_device())


def _encode(part: FrozenPart, sentences: Sequence[Words], path: Path) -> None:
    states = _frozen_encoder(part).frozen_states(sentences)
    packed = torch.cat(states).clamp_(-_HALF_MAX, _HALF_MAX).half().cpu()
    save_file({"states": packed, "lengths": torch.tensor([len(rows) for rows in states])}, path)
