import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import tldt.data
from tldt.core.errors import UserError
from tldt.data.corpora.benchmark import Fold, fold_names, load_benchmark
from tldt.data.episodes.domain import CorpusDomain, is_test
from tldt.data.reading.reader import read_corpus
from tldt.data.text.sentence import Sentence, text_key
from tldt.data.text.tags import mentions, types_of

SAMPLE = Path(tldt.data.__file__).with_name("sample")


def load(name, shots=1):
    return load_benchmark(str(name), shots=shots, data_dir=None)


def corpus(name, size=60):
    return "".join(f"{name} {i} has [thing](t{i % 2}) .\n" for i in range(size))


def texts(episodes):
    return {text_key(s.words) for episode in episodes for s in episode.support + episode.queries}


@pytest.fixture
def three(write):
    """Writes a benchmark file with three domains, and with the given lines after them."""
    for name in "abc":
        write(corpus(name), f"my données/{name}.txt")
    return lambda more="": write(
        "domains:\n  a: [a.txt]\n  b: b.txt\n  c: [c.txt]\n" + more, "my données/b.yaml"
    )


@pytest.fixture
def episode_file(write):
    def part(*words):
        tags = [["B-x", "O"]] * len(words)
        return {
            "seq_ins": [[word, "."] for word in words],
            "seq_outs": tags,
            "labels": ["intent"] * len(words),
        }

    episodes = [{"support": part(f"s{i}"), "batch": part("q1", "q2", f"s{i * i}")} for i in range(3)]
    return write(json.dumps({"any": episodes}), "my données/e.json")


def test_sample_has_four_domains_that_allow_five_shots():
    benchmark = load("sample", 5)
    assert fold_names("sample") == list(benchmark.domains) == ["clinic", "travel", "kitchen", "markets"]
    assert benchmark.folds[3] == Fold("markets", "markets", "clinic", ("travel", "kitchen"))
    assert len({domain.types for domain in benchmark.domains.values()}) == 4
    assert "model-labelled" in benchmark.notes[0]
    for name, domain in benchmark.domains.items():
        assert len(domain.sentences()) >= 200
        validation, test = (domain.episodes(s, shots=5, queries=20, count=20) for s in ("validation", "test"))
        assert not texts(validation) & texts(test)
        assert texts(validation) <= {text_key(s.words) for s in domain.training_sentences()}
        assert domain.episodes("test", shots=5, queries=20, count=3) == test[:3]
        assert types_of(test[0].support) == domain.types
        lines = (SAMPLE / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        assert sum(len(s.words) for s in read_corpus(SAMPLE / f"{name}.txt").sentences) == sum(
            len(line.split()) for line in lines
        )


def test_labels_of_the_test_half_change_nothing_but_test_episodes():
    sentences = read_corpus(SAMPLE / "clinic.txt").sentences
    corrupted = [
        Sentence(s.words, ("B-noise",) + ("O",) * (len(s.words) - 1)) if is_test(s.words) else s
        for s in sentences
    ]

    def seen_before_testing(sentences):
        domain = CorpusDomain.halve("clinic", sentences)
        sampler, rng = domain.training_sampler(shots=5, queries=4), random.Random(0)
        validation = domain.episodes("validation", shots=5, queries=20, count=10)
        return domain.types, domain.training_sentences(), validation, [sampler.sample(rng) for _ in range(10)]

    assert corrupted != sentences
    assert seen_before_testing(corrupted) == seen_before_testing(sentences)


def test_another_process_draws_the_same_episodes():
    code = (
        "import sys; from tldt.data.corpora.benchmark import load_benchmark\n"
        "b = load_benchmark('sample', shots=1, data_dir=None)\n"
        "print(b.content_hash, ascii(b.domains['travel'].episodes('test', shots=2, queries=5, count=5)))\n"
        "assert not {'torch', 'ray', 'datasets', 'pyarrow'} & set(sys.modules)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True)
    benchmark = pickle.loads(pickle.dumps(load("sample", 5)))
    episodes = benchmark.domains["travel"].episodes("test", shots=2, queries=5, count=5)
    assert printed.stdout.decode().strip() == f"{benchmark.content_hash} {episodes!a}"


def test_the_hash_follows_content_and_folds_but_not_paths_or_formats(three, write):
    original = load(three()).content_hash
    rows = ({"tokens": s.words, "tags": s.tags} for s in read_corpus(write(corpus("a"))).sentences)
    write("\n".join(map(json.dumps, rows)), "a.jsonl")
    moved = write("domains: {a: a.jsonl, b: my données/b.txt, c: my données/c.txt}", "moved.yml")
    assert load(moved, 5).content_hash == original
    assert load(three("folds: [{test: a, validation: c}]")).content_hash != original
    write(corpus("a").replace("t0", "t1", 1), "my données/a.txt")
    assert load(three()).content_hash != original


def test_folds(three):
    assert load(three()).folds[2] == Fold("c", "c", "a", ("b",))
    path = three(
        "version: 1\nfolds:\n- {test: a, validation: c}\n- {name: no, test: a, validation: a, train: b}"
    )
    assert load(path).folds == [Fold("a", "a", "c", ("b",)), Fold("no", "a", "a", ("b",))]
    path.with_name("a.txt").unlink()
    assert fold_names(str(path)) == ["a", "no"]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("fold: []", "unknown key 'fold'. Did you mean 'folds'"),
        ("folds: [{test: a, validaton: b}]", "Did you mean 'validation'"),
        ("folds: [{test: a, validation: bb}]", "unknown domain 'bb'. Did you mean 'b'"),
        ("folds: [{test: a, validation: b, train: [a]}]", "trains on 'a', which it must hold out"),
        ("folds: [{test: a, validation: b, train: [c, c]}]", "twice"),
        ("folds: [{test: a, validation: b}, {test: a, validation: c}]", "give each its own `name`"),
        ("folds: []", "folds: List should have at least 1"),
        ("version: 2", "version 2 needs a newer tldt"),
        ("min_mentions: many", "min_mentions: Input should be a valid integer"),
        ("  a: [b.txt]", "line 5: .*'a' is there twice"),
        ("  d: [a.txt", "line 5"),
        ("  d: [gone.txt]", "gone.txt: no such file"),
        ("  d: [a.txt, e.json]", "mixes files of ready-made episodes"),
    ],
)
def test_faulty_benchmark_files(three, episode_file, more, message):
    with pytest.raises(UserError, match=message):
        load(three(more))


@pytest.mark.parametrize(
    ("name", "message"),
    [("snip", "Did you mean 'snips'"), ("x.conll", "no such file"), ("snips", "not for 3")],
)
def test_faulty_names(name, message):
    with pytest.raises(UserError, match=message):
        load(name, 3)


def test_rare_types_are_refused_or_on_request_dropped(three, write):
    write(corpus("a") + "".join(f"odd {i} [one](rare) .\n" for i in range(7)), "my données/a.txt")
    with pytest.raises(UserError, match=r"half of domain 'a'.*rare has \d.*min_mentions: 5"):
        for split in ("validation", "test"):
            load(three()).domains["a"].episodes(split, shots=5, queries=5, count=1)
    benchmark = load(three("min_mentions: 5"))
    assert set(mentions(benchmark.domains["a"].sentences())) == {"t0", "t1"}
    assert [note for note in benchmark.notes if "became O: rare" in note]


def test_shared_and_repeated_text_is_reported(three, write):
    assert load(three()).notes == []
    write(corpus("b") + corpus("A", 3) + corpus("b", 2), "my données/b.txt")
    repeated, shared = load(three()).notes
    assert "b: 2 of 65 sentences repeat" in repeated
    assert "a and b overlap. They share the text of 3 sentences" in shared


def test_ready_made_episodes_are_used_as_they_are(three, episode_file):
    benchmark = load(three("  e: e.json"))
    domain = benchmark.domains["e"]
    episodes = domain.episodes("test", shots=5, queries=1, count=100)
    assert [[s.words[0] for s in e.support + e.queries] for e in episodes][2] == ["s2", "q1", "q2", "s4"]
    assert len(episodes) == 3
    assert domain.episodes("validation", shots=5, queries=1, count=2) == episodes[:2]
    drawn = domain.training_sampler(shots=5, queries=2).sample(random.Random(0))
    source = next(episode for episode in episodes if episode.support == drawn.support)
    assert len(drawn.queries) == 2 and set(drawn.queries) < set(source.queries)
    assert benchmark.notes == ["e: ready-made queries that are also in their support set: 2."]
    assert "are 1-shot, not 5-shot" in load(three("  e: e.json"), 5).notes[0]
    with pytest.raises(UserError, match="cannot both validate and test"):
        load(episode_file)


def test_one_corpus_is_a_benchmark(write):
    benchmark = load(write(corpus("mine"), "clinic.conll.gz"))
    built_in = ("sample:clinic", "sample:travel", "sample:kitchen", "sample:markets")
    assert benchmark.folds == [Fold("clinic", "clinic", "clinic", built_in)]
    domain = benchmark.domains["clinic"]
    validation, test = (domain.episodes(s, shots=2, queries=10, count=30) for s in ("validation", "test"))
    assert not texts(validation) & texts(test)
    assert "model-written" in benchmark.notes[0]


def test_train_on_adds_built_in_domains_to_every_fold(three):
    assert load(three("train_on: sample")).folds[0].train[:2] == ("c", "sample:clinic")
