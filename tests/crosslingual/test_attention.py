"""The attention measures, on matrices whose answers are known."""

import math

import pytest
import torch

from tests.tiny import ENCODER
from tldt.crosslingual.attention import Attended, Measures, attend, profile
from tldt.crosslingual.config import CrossLingualSettings
from tldt.data.text.sentence import Sentence
from tldt.model.classifier.network import Classifier
from tldt.model.encoder.source import locate

# [CLS] a b1 b2 c [SEP], where the words a and b are one entity.
SENTENCE = Sentence(("a", "b", "c"), ("B-X", "I-X", "O"))
UNITS = [0, 1, 2, 2, 3, 4]


def measured(*attended):
    measures = Measures()
    for each in attended:
        measures.add(each)
    return {name: values[0][0] for name, values in measures.means().items()}


def pointing(targets, sentence=SENTENCE, units=UNITS):
    return Attended(sentence, torch.eye(len(units))[targets][None, None], units)


@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        ([0, 0, 5, 0, 5, 5], {"delimiters": 1}),
        ([0, 1, 2, 3, 4, 5], {}),
        ([0, 1, 3, 2, 4, 5], {}),  # A word's other piece is not another word.
        # Each piece looks at the one before it, which for half of b is its own first piece.
        ([0, 0, 1, 2, 3, 4], {"delimiters": 1 / 3, "previous": 0.75, "same_entity": 0.25}),
        ([1, 2, 3, 4, 5, 5], {"delimiters": 1 / 3, "next": 0.75, "same_entity": 0.5}),
        ([0, 3, 1, 1, 1, 5], {"previous": 0.5, "next": 0.5, "same_entity": 1}),
    ],
)
def test_heads_that_point_at_one_piece(targets, expected):
    zeros = dict.fromkeys(("delimiters", "previous", "next", "same_entity", "entropy"), 0)
    assert measured(pointing(targets)) == pytest.approx(zeros | expected, abs=1e-4)


def test_uniform_attention():
    expected = {"delimiters": 2 / 6, "previous": 1 / 4, "next": 1 / 4, "same_entity": 1 / 4}
    assert measured(pointing([0] * 6).uniform()) == pytest.approx(
        expected | {"entropy": math.log(6)}, abs=1e-4
    )


def test_neighbouring_entities_are_not_the_same_and_words_weigh_alike():
    apart = pointing([0, 2, 1, 3], Sentence(("a", "b"), ("B-X", "B-X")), [0, 1, 2, 3])
    assert "same_entity" not in measured(apart)
    assert measured(apart, pointing([0] * 6))["delimiters"] == pytest.approx(3 / 5)


def test_layers_and_heads_keep_their_places():
    weights = torch.eye(6).repeat(2, 3, 1, 1)
    weights[1, 2] = torch.eye(6)[0]
    measures = Measures()
    measures.add(Attended(SENTENCE, weights, UNITS))
    assert measures.means()["delimiters"] == [[0, 0, 0], [0, 0, 1]]


def test_an_encoder_gives_its_attention_without_padding():
    model = Classifier(CrossLingualSettings(train="x"), locate(ENCODER), None, ["X"])
    short = Sentence(("the", "unaffable", "\u200c"), ("O",) * 3)
    others = [Sentence(("word",) * count, ("O",) * count) for count in (12, 600)]
    together = list(attend(model, [*others, short]))
    (alone,) = attend(model, [short])
    assert [len(each.sentence.words) for each in together] == [3, 12]
    assert alone.units == [0, 1, 2, 2, 2, 3, 4]
    torch.testing.assert_close(together[0].weights, alone.weights)
    view = profile(model, [short], short.words)["view"]
    assert view["tokens"] == ["[CLS]", *short.words, "[SEP]"]
    torch.testing.assert_close(torch.tensor(view["weights"]).sum(-1), torch.ones(2, 2, 5), atol=3e-3, rtol=0)
