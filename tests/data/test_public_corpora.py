import pytest

from tldt.core.files import digest
from tldt.data.corpora.benchmark import fold_names, load_benchmark
from tldt.data.corpora.downloads import fetch, is_pinned, sources
from tldt.data.reading.reader import read_corpus
from tldt.data.text.tags import mentions


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("wikigold/wikigold.conll.txt", (1696, 39007, 3558, 4)),
        ("gum/gum-train.conll", (2495, 44111, 8285, 11)),
        ("gum/gum-test.conll", (1000, 18236, 3439, 11)),
        ("wnut17/wnut17train.conll", (3394, 62730, 1975, 6)),
        ("wnut17/emerging.dev.conll", (1009, 15733, 836, 6)),
        ("wnut17/emerging.test.annotated", (1287, 23394, 1079, 6)),
        ("crossner/science/test.txt", (543, 19487, 3089, 17)),
        ("crossner/politics/test.txt", (651, 27585, 4209, 9)),
        ("wikiann/ur/train", (20000, 101709, 20489, 3)),
        ("wikiann/hi/train", (5000, 29443, 6124, 3)),
        ("wikiann/ar/train", (20000, 129184, 22501, 3)),
        ("few-nerd/inter_test.txt.gz", (14006, 312762, 28341, 17)),
    ],
)
def test_sentences_tokens_entities_and_types(shared_data, name, counts):
    sentences = read_corpus(shared_data / name).sentences
    by_type = mentions(sentences)
    assert (len(sentences), sum(len(s.words) for s in sentences), by_type.total(), len(by_type)) == counts
    assert not sentences[0].words[0].startswith(("ur:", "hi:", "ar:"))


def test_the_checksums_are_those_of_the_files(shared_data):
    assert [name for name in sources() if not is_pinned(name, fetch(name, shared_data))] == []


@pytest.mark.parametrize(
    ("name", "shots", "content_hash", "episodes_hash"),
    [
        ("open", 5, "71d925deac49ca90", "99d5a0b2cc9fdbdc"),
        ("snips", 1, "8a210868034ac115", "e93d7d369648ab16"),
    ],
)
def test_published_benchmarks_do_not_change(shared_data, name, shots, content_hash, episodes_hash):
    """Scores measured on these would stop being comparable."""
    benchmark = load_benchmark(name, shots=shots, data_dir=shared_data)
    episodes = [
        [
            [[sentence.words, sentence.tags] for sentence in episode.support + episode.queries]
            for split in ("validation", "test")
            for episode in domain.episodes(split, shots=shots, queries=20, count=20)
        ]
        for domain in benchmark.domains.values()
    ]
    assert (benchmark.content_hash, digest(episodes)) == (content_hash, episodes_hash)
    assert not [note for note in benchmark.notes if note.startswith("Warning")]
    assert fold_names(name) == list(benchmark.domains)


def test_wide_has_ten_domains_and_none_helps_to_choose_for_itself(shared_data):
    benchmark = load_benchmark("wide", shots=5, data_dir=shared_data)
    assert len(benchmark.folds) == len(benchmark.domains) == 10
    for fold in benchmark.folds:
        assert len(fold.validators) == 3 and fold.test not in (*fold.validators, *fold.train)
        assert len(benchmark.domains[fold.test].types) >= 2
