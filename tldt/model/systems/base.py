"""What training, evaluation and tagging ask of a system."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from torch import Tensor, nn

from tldt.data.episodes import Episode
from tldt.data.sentence import Sentence
from tldt.data.tags import Span
from tldt.model.embedder import Embedder
from tldt.model.pieces import Words
from tldt.model.settings import ModelSettings


class Adapted(ABC):
    """A system that has seen a support set. Call it under `torch.no_grad()`."""

    @abstractmethod
    def tag(self, sentences: Sequence[Words]) -> list[list[str]]: ...

    @abstractmethod
    def find(self, sentences: Sequence[Words]) -> list[list[tuple[Span, float]]]:
        """The entities of `tag`, each with a confidence between 0 and 1."""


class System(nn.Module, ABC):
    uses: ClassVar[tuple[str, ...]]
    """The optional settings that it reads."""

    def __init__(self, settings: ModelSettings, embedder: Embedder, source_types: Sequence[str]) -> None:
        super().__init__()
        self.settings = settings
        self.embedder = embedder
        self.source_types = tuple(source_types)

    @abstractmethod
    def loss(self, episode: Episode) -> Tensor:
        """The training loss, per query."""

    @abstractmethod
    def adapt(self, support: Sequence[Sentence]) -> Adapted: ...

    @abstractmethod
    def own_parameters(self) -> list[tuple[Iterable[nn.Parameter], float]]:
        """Those outside the embedder, with their learning rates."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        groups = [(self.embedder.head.parameters(), self.settings.head_rate), *self.own_parameters()]
        if self.embedder.encoder is not None:
            groups.append((self.embedder.encoder.parameters(), self.settings.encoder_rate))
        trained = [([p for p in parameters if p.requires_grad], rate) for parameters, rate in groups]
        return [{"params": parameters, "lr": rate} for parameters, rate in trained if parameters]

    def learned_state(self) -> dict[str, Tensor]:
        """A copy of everything but the frozen layers."""
        frozen = {name for name, parameter in self.named_parameters() if not parameter.requires_grad}
        frozen |= {name for name, _ in self.named_buffers() if name.startswith("embedder.encoder.")}
        return {name: value.clone() for name, value in self.state_dict().items() if name not in frozen}


def words_of(sentences: Iterable[Sentence]) -> list[Words]:
    return [sentence.words for sentence in sentences]


def lengths_of(sentences: Iterable[Words]) -> list[int]:
    return [len(words) for words in sentences]
