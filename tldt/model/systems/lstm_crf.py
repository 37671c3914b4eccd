"""LSTM+CRF (Lample et al. 2016) as a few-shot baseline.

It is trained as an ordinary tagger on the source domains. Each support set then gets a new output
layer and new transitions, fitted with the LSTM held still.
"""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import linear
from torch.nn.utils.rnn import pad_sequence

from tldt.data.episodes.k_shot import Episode
from tldt.data.text import Sentence, Words, types_of
from tldt.model.crf import Labelling
from tldt.model.encoder.embedder import Embedder
from tldt.model.parts.tagset import TagSet
from tldt.model.systems.base import Descriptions, System, lengths_of, words_of
from tldt.model.systems.chain import ChainPredictor
from tldt.model.systems.fitting import FitSettings, fit
from tldt.model.transitions.base import TransitionRate

_INPUT, _HIDDEN = 128, 64
_LSTM_RATE = 2e-3


class LstmCrf(System):
    """A BiLSTM and a CRF over the word vectors."""

    class Settings(System.Settings, FitSettings, TransitionRate):
        pass

    settings: Settings

    def __init__(self, settings: Settings, embedder: Embedder, source_types: Sequence[str]) -> None:
        super().__init__(settings, embedder, source_types)
        self._source_tags = TagSet(self.source_types)
        size = len(self._source_tags)
        self.narrow = nn.Linear(embedder.width, _INPUT)
        self.forwards = nn.LSTM(_INPUT, _HIDDEN)
        self.backwards = nn.LSTM(_INPUT, _HIDDEN)
        self.output = nn.Linear(2 * _HIDDEN, size)
        self.theta = nn.Parameter(torch.zeros(size + 1, size + 1))

    def own_parameters(self) -> list[tuple[Iterable[nn.Parameter], float]]:
        layers = (self.narrow, self.forwards, self.backwards, self.output)
        return [*((layer.parameters(), _LSTM_RATE) for layer in layers), ([self.theta], self.settings.eta)]

    def loss(self, episode: Episode) -> Tensor:
        sentences = episode.support + episode.queries
        tag_set, words = TagSet(types_of(sentences)), words_of(sentences)
        # Only this domain's tags compete: another domain may call the same thing something else.
        kept = [self._source_tags.names.index(name) for name in tag_set.names]
        emissions = self.output(self._states(words))[:, kept]
        labelling = Labelling(emissions, tag_set.encode(sentences), lengths_of(words))
        return labelling.loss(self.theta[[*kept, -1]][:, [*kept, -1]]) / len(words)

    def fit(self, support: Sequence[Sentence], descriptions: Descriptions) -> ChainPredictor:
        tag_set, words = TagSet(types_of(support)), words_of(support)
        states, tags, size = self._states(words), tag_set.encode(support), len(tag_set)

        def loss(fitted: list[Tensor]) -> Tensor:
            return Labelling(linear(states, fitted[0], fitted[1]), tags, lengths_of(words)).loss(fitted[2])

        shapes = [(size, 2 * _HIDDEN), (size,), (size + 1, size + 1)]
        weight, bias, theta = fit([states.new_zeros(shape) for shape in shapes], loss, self.settings)
        return ChainPredictor(tag_set, lambda queries: linear(self._states(queries), weight, bias), theta)

    def _states(self, sentences: Sequence[Words]) -> Tensor:
        # Two LSTMs over padded batches are several times faster on a CPU than one over a packed batch.
        inputs = self.narrow(self.embedder(sentences)) * self.embedder.width**0.5
        rows = torch.arange(len(inputs), device=inputs.device).split(lengths_of(sentences))
        halves = []
        for lstm, ordered in ((self.forwards, list(rows)), (self.backwards, [row.flip(0) for row in rows])):
            index = pad_sequence(ordered, padding_value=-1)
            states, _ = lstm(inputs[index])
            halves.append(states[index >= 0][index[index >= 0].argsort()])
        return torch.cat(halves, dim=1)
