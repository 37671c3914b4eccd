"""What training, evaluation and tagging ask of a system."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor, nn

from tldt.core import UserError
from tldt.data.episodes.k_shot import Episode
from tldt.data.text import Sentence, Words, innermost, types_of, whole_words
from tldt.migrations import upgrade
from tldt.model.decoding.predictor import Nothing, Predictor
from tldt.model.emissions.base import Fit
from tldt.model.encoder.embedder import Embedder
from tldt.model.parts.part import Part
from tldt.model.systems.packed_sentences import pack_sentences, unpack_sentences
from tldt.model.training import snapshots

Descriptions = Mapping[str, str]
"""A few words for each label, which say what it means."""
ADAPTATION_VERSION = 2
THETA = "theta"
"""The entry of a fit that holds its transitions, which have a row for every label's tags."""


@dataclass(frozen=True)
class Adapted:
    """What adapting gives. It owns all that was changed, and the system that it came from is as it was."""

    predictor: Predictor
    support: tuple[Sentence, ...]
    descriptions: dict[str, str]
    tuned: dict[str, Tensor]
    """The weights that differ from the system's."""
    system: "System"
    """The one that `predictor` runs on, which is a copy if it was tuned."""
    inner: Predictor | None = None
    """Fitted to the examples' innermost entities."""

    def to_bytes(self) -> bytes:
        """Pack the examples, the fits and the tuned weights, for `System.restore`."""
        return snapshots.pack(
            {
                "version": ADAPTATION_VERSION,
                "support": pack_sentences(self.support),
                "descriptions": self.descriptions,
                "tuned": self.tuned,
                "fit": self.predictor.stored,
                "inner_fit": self.inner and self.inner.stored,
            }
        )

    @torch.no_grad()
    def with_inner(self, fit: Fit | None = None) -> "Adapted":
        """Fit the inner level, if the examples have one and that has not been done."""
        if self.inner or not any(each.inner for each in self.support):
            return self
        support = list(map(innermost, self.support))
        return replace(self, inner=self.system._predictor_for(support, self.descriptions, fit))

    @torch.no_grad()
    def with_descriptions(self, descriptions: Descriptions) -> "Adapted":
        """Change the labels. The fits are kept, unless a type with examples is described anew."""
        taught = types_of([*self.support, *(innermost(each) for each in self.support if each.inner)])
        is_same = all((descriptions.get(name) or "") == self.descriptions.get(name, "") for name in taught)

        def kept(predictor: Predictor) -> Fit | None:
            if predictor.stored is None or not is_same:
                return None
            return {name: value for name, value in predictor.stored.items() if name != THETA}

        adapted = self.system._fitted(self.support, dict(descriptions), self.tuned, kept(self.predictor))
        return adapted.with_inner(kept(self.inner)) if self.inner else adapted


class System(Part, ABC):
    """A whole few-shot tagger. A subclass defines `loss`, `fit`, `own_parameters` and perhaps `tune`."""

    def __init__(self, settings: Any, embedder: Embedder, source_types: Sequence[str]) -> None:
        super().__init__(settings)
        self.embedder = embedder
        self.source_types = tuple(source_types)
        self.track: Callable[[range], Iterable[int]] = iter
        """`tune` loops over its updates through this, which may show the progress."""

    @abstractmethod
    def loss(self, episode: Episode) -> Tensor:
        """The training loss of an `episode`, per query: a scalar with a gradient."""

    @abstractmethod
    def fit(self, support: Sequence[Sentence], descriptions: Descriptions) -> Predictor:
        """Fit to one support set, without changing any weight.

        Args:
            support: Labelled sentences.
            descriptions: By label, what it means. It may name labels that have no example.

        Returns:
            What tags sentences with these labels.
        """

    def from_fit(self, support: Sequence[Sentence], descriptions: Descriptions, fit: Fit) -> Predictor:
        """Do what `fit` does, given the `stored` fit of a predictor for the same support."""
        return self.fit(support, descriptions)

    @abstractmethod
    def own_parameters(self) -> list[tuple[Iterable[nn.Parameter], float]]:
        """Return the parameters outside the embedder, with their learning rates."""

    def tune(self, support: Sequence[Sentence], descriptions: Descriptions) -> None:
        """Train on the examples, before `fit`. It runs on a copy, and may change any trainable weight."""
        raise UserError(f"a {type(self).__name__} model cannot be tuned on its examples")

    def add_tunable_weights(self) -> None:
        """Add the weights that `tune` trains.

        It is called on the copy first, also when a result is restored.
        """

    @property
    def tunes(self) -> bool:
        """Whether adapting calls `tune`."""
        return type(self).tune is not System.tune

    @property
    def needs_examples(self) -> bool:
        """Whether the system cannot find a label from its name or its description alone."""
        return True

    def texts(self, episode: Episode) -> list[Words]:
        """All that `loss` embeds, which a GPU then does in one go."""
        return words_of(episode.support + episode.queries)

    @torch.no_grad()
    def adapt(
        self,
        support: Sequence[Sentence],
        descriptions: Descriptions | None = None,
        *,
        tune: bool | None = None,
        track: Callable[[range], Iterable[int]] = iter,
    ) -> Adapted:
        """The one step from examples and descriptions to something that tags. `tune` overrides `tunes`."""
        described, system, tuned = dict(descriptions or {}), self, {}
        if types_of(support) and (self.tunes if tune is None else tune):
            with self._tunable_copy() as system, torch.enable_grad():
                system.track = track
                system.tune(list(map(whole_words, support)), described)
            system.eval().zero_grad()
            before = self.state_dict()
            tuned = {
                name: new
                for name, new in system.learned_state().items()
                if name not in before or not new.equal(before[name])
            }
        return system._fitted(tuple(support), described, tuned)

    @torch.no_grad()
    def restore(self, saved: bytes) -> Adapted:
        """Unpack what `Adapted.to_bytes` saved, without tuning again. It fits only if that has no fit."""
        state, system = snapshots.unpack(saved), self
        upgrade("adaptation", state.get("version", 1), state)
        if state["tuned"]:
            with self._tunable_copy() as system:
                system.eval().load_state_dict(state["tuned"], strict=False)
        support = unpack_sentences(state["support"])
        adapted = system._fitted(support, state["descriptions"], state["tuned"], state["fit"])
        return adapted.with_inner(state["inner_fit"]) if state["inner_fit"] else adapted

    def parameter_groups(self) -> list[dict[str, Any]]:
        """Return the parameters with their learning rates, for the optimiser."""
        embedder = self.embedder
        groups = [(embedder.head.parameters(), embedder.settings.head_rate), *self.own_parameters()]
        if embedder.encoder is not None:
            groups.append((embedder.encoder.parameters(), embedder.settings.encoder_rate))
        trained = [([p for p in parameters if p.requires_grad], rate) for parameters, rate in groups]
        return [{"params": parameters, "lr": rate} for parameters, rate in trained if parameters]

    def learned_state(self) -> dict[str, Tensor]:
        """A copy of everything but the frozen layers."""
        frozen = {name for name, parameter in self.named_parameters() if not parameter.requires_grad}
        frozen |= {name for name, _ in self.named_buffers() if name.startswith("embedder.encoder.")}
        return {name: value.clone() for name, value in self.state_dict().items() if name not in frozen}

    def _fitted(
        self,
        support: tuple[Sentence, ...],
        described: dict[str, str],
        tuned: dict[str, Tensor],
        fit: Fit | None = None,
    ) -> Adapted:
        return Adapted(self._predictor_for(support, described, fit), support, described, tuned, self)

    def _predictor_for(
        self, support: Sequence[Sentence], described: Descriptions, fit: Fit | None
    ) -> Predictor:
        parameters = list(self.parameters())
        versions = [parameter._version for parameter in parameters]
        whole = tuple(map(whole_words, support)) if types_of(support) else ()
        if not (whole or (described and not self.needs_examples)):
            return Nothing()
        predictor = self.fit(whole, described) if fit is None else self.from_fit(whole, described, fit)
        if versions != [parameter._version for parameter in parameters]:
            raise UserError(
                f"{type(self).__name__}.fit changed weights that episodes share. Do that in `tune`"
            )
        return predictor

    @contextmanager
    def _tunable_copy(self) -> Iterator["System"]:
        """Copy the system, sharing only what cannot change.

        Its random numbers do not depend on earlier episodes.
        """
        embedder = self.embedder
        with torch.random.fork_rng([embedder.device] if embedder.device.type == "cuda" else []):
            encoder = embedder.encoder or embedder.load_encoder()
            shared: list[object] = [embedder.cache, self.settings, encoder.cutter]
            shared += [each for each in (*self.parameters(), *encoder.parameters()) if not each.requires_grad]
            memo: dict[int, Any] = {id(each): each for each in shared} | {id(embedder.remembered): {}}
            copy = deepcopy(self, memo)
            if embedder.encoder is None:
                copy.embedder.encoder, copy.embedder.cache = deepcopy(encoder, memo), None
            torch.manual_seed(0)
            copy.add_tunable_weights()
            yield copy


def words_of(sentences: Iterable[Sentence]) -> list[Words]:
    """Sentences without their tags."""
    return [sentence.words for sentence in sentences]


def lengths_of(sentences: Iterable[Words]) -> list[int]:
    """How many words each has."""
    return [len(words) for words in sentences]
