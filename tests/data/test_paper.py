"""The licensed corpora are stood in for by small ones of the same shape, and the Hub by local folders."""

import json

import pytest

from tldt.core.errors import UnavailableError, UserError
from tldt.data.corpora import paper
from tldt.data.corpora.benchmark import fold_names, load_benchmark
from tldt.data.corpora.builtin import OPEN_FILES
from tldt.data.reading.reader import read_corpus

WORDS = ["Al", "Bo", "left", "New", "Town", "last", "May"]
ONTONOTES_NUMBERS = [4, 5, 0, 7, 8, 2, 3]
ONTONOTES_TAGS = ("B-PERSON", "I-PERSON", "O", "B-GPE", "I-GPE", "B-DATE", "I-DATE")
CONLL_TAGS = ("B-PER", "I-PER", "O", "B-LOC", "I-LOC", "O", "O")


@pytest.fixture
def data_dir(write, tmp_path):
    for name in OPEN_FILES["gum"] + OPEN_FILES["wnut17"]:
        write(f"{name}\tB-file\n", f"data/{name}")
    return tmp_path / "data"


@pytest.fixture
def hub(offline_datasets, tmp_path, monkeypatch):
    datasets = offline_datasets
    # Not the usual order, which shows that the data set's own names are preferred.
    names = datasets.List(datasets.ClassLabel(names=["B-LOC", "I-LOC", "O", "B-PER", "I-PER"]))
    conll = datasets.Dataset.from_dict(
        {"tokens": [WORDS, []], "pos_tags": [[1] * 7, []], "ner_tags": [[3, 4, 2, 0, 1, 2, 2], []]}
    ).cast_column("ner_tags", names)
    ontonotes = datasets.Dataset.from_dict({"tokens": [WORDS], "tags": [ONTONOTES_NUMBERS]})
    for name, data in (("conll2003", conll), ("ontonotes5", ontonotes)):
        for split in ("train", "test"):
            data.to_parquet(tmp_path / "hub" / name / f"{split}.parquet")
        monkeypatch.setitem(paper.HUB_SOURCES, name, f"hf:{tmp_path / 'hub' / name}")
    return tmp_path / "hub"


def tags_in(benchmark):
    return [benchmark.domains[name].sentences()[0].tags for name in ("conll2003", "ontonotes5")]


def test_from_the_hub(hub, data_dir):
    benchmark = load_benchmark("paper", shots=1, data_dir=data_dir)
    assert fold_names("paper") == ["conll2003", "gum", "wnut17", "ontonotes5"]
    assert tags_in(benchmark) == [CONLL_TAGS, ONTONOTES_TAGS]
    assert len(read_corpus(f"hf:{hub / 'conll2003'}").sentences) == 2
    assert len(read_corpus(f"hf:{hub / 'conll2003'}?split=test").sentences) == 1
    assert read_corpus(hub / "conll2003" / "test.parquet").sentences[0].tags == CONLL_TAGS
    with pytest.raises(UserError, match="Did you mean 'split'"):
        read_corpus(f"hf:{hub / 'conll2003'}?splt=test")
    with pytest.raises(UserError, match="row 1: the tags are numbers"):
        read_corpus(hub / "ontonotes5" / "test.parquet")


def test_from_the_users_files(write, data_dir):
    rows = "".join(
        f"{w} NN I-NP {tag.replace('B-', 'I-')}\n" for w, tag in zip(WORDS, CONLL_TAGS, strict=True)
    )
    write("-DOCSTART- -X- O O\n\n" + rows, "data/conll2003/eng.train")
    write("Not a corpus.", "data/conll2003/README.md")
    write(json.dumps({"tokens": WORDS, "tags": ONTONOTES_NUMBERS}), "data/ontonotes5/train00.json")
    benchmark = load_benchmark("paper", shots=1, data_dir=data_dir)
    assert tags_in(benchmark) == [CONLL_TAGS, ONTONOTES_TAGS]
    assert sum("is not the published file" in note for note in benchmark.notes) == 5

    # Numbered B, I, B, I, ... as other copies of OntoNotes are.
    write(json.dumps({"tokens": WORDS, "tags": [1, 2, 0, 9, 10, 0, 5]}), "data/ontonotes5/train00.json")
    with pytest.raises(UserError, match="do not follow the expected table"):
        load_benchmark("paper", shots=1, data_dir=data_dir)


def test_without_the_corpora_it_says_how_to_supply_them(offline_datasets, monkeypatch, data_dir):
    def unreachable(name, revision):
        raise ConnectionError(f"cannot reach {name} at {revision}")

    monkeypatch.setattr(offline_datasets, "load_dataset", unreachable)
    with pytest.raises(UnavailableError, match="eriktks/conll2003 at refs/convert/parquet") as error:
        load_benchmark("paper", shots=1, data_dir=data_dir)
    assert str(data_dir / "conll2003") in str(error.value)
    assert str(data_dir / "ontonotes5") in str(error.value)


def test_the_ontonotes_table_has_both_tags_of_eighteen_types():
    names = paper.TAG_NAMES["ontonotes5"]
    assert len(set(names)) == len(names) == 37
    assert len({name[2:] for name in names[1:]}) == 18
    assert (names[11], names[22], names[36]) == ("B-ORG", "I-CARDINAL", "I-LANGUAGE")
