import random
from collections import Counter

import pytest

from tldt.core.errors import UserError
from tldt.data.episodes.k_shot import EpisodeSampler, sample_support, shuffled
from tldt.data.text.sentence import Sentence, text_key
from tldt.data.text.tags import mentions


def sentence(name, *labels):
    return Sentence((name, *labels), ("O", *(f"B-{label}" for label in labels)))


def corpus(size=80):
    rng = random.Random(1)
    return [sentence(f"s{i}", *rng.choices("abcd", k=rng.randrange(4))) for i in range(size)]


@pytest.mark.parametrize("shots", [1, 5])
def test_supports_have_every_type_and_share_no_text_with_queries(shots):
    shouted = [Sentence(tuple(word.upper() for word in s.words), s.tags) for s in corpus()]
    sampler = EpisodeSampler(corpus() * 2 + shouted, shots=shots, queries=20)
    rng = random.Random(0)
    for _ in range(100):
        episode = sampler.sample(rng)
        assert all(mentions(episode.support)[label] >= shots for label in "abcd")
        assert len(episode.queries) == 20
        texts = [text_key(s.words) for s in episode.support + episode.queries]
        assert len(set(texts)) == len(texts)


def test_a_spare_sentence_is_dropped_four_times_in_five():
    # `only` is drawn when type a goes first and picks it (1 in 4), and `both` then makes it spare.
    sentences = [sentence("only", "a"), sentence("both", "a", "b")]
    rng = random.Random(0)
    kept = sum(len(sample_support(sentences, 1, rng)) == 2 for _ in range(4000))
    assert kept / 4000 == pytest.approx(0.25 * 0.2, abs=0.012)


def test_every_order_is_as_likely():
    rng = random.Random(0)
    orders = Counter("".join(shuffled("abc", rng)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_tight_corpus_still_gives_all_its_queries():
    sentences = [sentence("only", "a"), sentence("both", "a", "b"), sentence("none")]
    sampler = EpisodeSampler(sentences, shots=1, queries=2)
    rng = random.Random(0)
    assert {len(sampler.sample(rng).queries) for _ in range(200)} == {2}


@pytest.mark.parametrize(
    ("sentences", "shots", "queries", "message"),
    [
        ([*corpus(), sentence("x", "rare")], 2, 5, "rare has 1"),
        ([*corpus(), *[sentence("x", "copied")] * 9], 2, 5, "copied has 1"),
        (corpus(22), 2, 20, "22 different sentences are too few"),
        ([sentence("x"), sentence("y")], 1, 1, "no entities"),
        (corpus(), 0, 5, "at least 1"),
    ],
)
def test_impossible_episodes_are_refused_at_once(sentences, shots, queries, message):
    with pytest.raises(UserError, match=message):
        EpisodeSampler(sentences, shots=shots, queries=queries)
