import pytest
import yaml

from tests.crosslingual import toy
from tldt.core.errors import UnavailableError, UserError
from tldt.crosslingual import languages as module
from tldt.crosslingual.languages import Languages


def test_samples_are_shared_equally_and_nested(study):
    languages = study.languages
    small, large = (languages.sample(["hi", "no"], "train", limit) for limit in (11, 30))
    assert [len(each) for each in small.values()] == [6, 5]
    assert large["hi"][:6] == small["hi"] != languages.split("hi", "train")[:6]
    assert len(languages.merged(["hi", "no"], "train", "all")) == 96


def test_unseen_means_in_neither_full_split(study):
    assert study.languages.unseen == [False] * 8 + [True] * 12
    assert study.languages.describe()["in_training"]["test"] == 6


def test_wikiann_is_the_same_from_a_folder_and_through_datasets(tmp_path, monkeypatch):
    import datasets

    rows = toy.sentences("ur", "validation")
    toy.write(tmp_path / "wikiann/ur/dev", rows, prefix="ur:")
    names = ["O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC"]
    features = {
        "tokens": datasets.List(datasets.Value("string")),
        "ner_tags": datasets.List(datasets.ClassLabel(names=names)),
    }
    columns = {
        "tokens": [[word for word, _ in row] for row in rows],
        "ner_tags": [[names.index(tag) for _, tag in row] for row in rows],
    }
    hub = tmp_path / "hub"
    hub.mkdir()
    datasets.Dataset.from_dict(columns, datasets.Features(features)).to_parquet(hub / "ur.parquet")
    card = {"configs": [{"config_name": "ur", "data_files": [{"split": "validation", "path": "ur.parquet"}]}]}
    (hub / "README.md").write_text(f"---\n{yaml.safe_dump(card)}---\n")
    monkeypatch.setattr(module, "WIKIANN_ON_HUB", str(hub))
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")

    local, remote = Languages("wikiann:ur", tmp_path), Languages("wikiann:ur", None)
    assert local.split("ur", "validation")[0].words == tuple(columns["tokens"][0])
    assert local.content_hash("ur", "validation") == remote.content_hash("ur", "validation")
    with pytest.raises(UnavailableError, match="wikiann/fa/train"):
        local.split("fa", "train")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("domains: {a: b}", "unknown key 'domains'"),
        ("target: ur\nlanguages: {ur: {tset: x}}", "Did you mean 'test'"),
        ("target: ur\nlanguages: {ur: [x]}", "languages.ur: Input should be lines of"),
        ("target: ur\nlanguages: {ur: {train: x}}", "languages.ur.test is missing"),
        ("target: ur\nlanguages: {hi: {}}", "unknown language 'ur'"),
        ("target: [", "not valid YAML"),
        ("version: 2\ntarget: ur\nlanguages: {}", "version 2 needs a newer tldt"),
    ],
)
def test_a_bad_benchmark_file_is_named(tmp_path, content, message):
    (path := tmp_path / "bad.yaml").write_text(content)
    with pytest.raises(UserError, match=f"bad.yaml.*{message}"):
        Languages(str(path), None).split("ur", "test")
