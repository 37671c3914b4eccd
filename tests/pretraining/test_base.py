"""The ready model, as users call it."""

import json
import random
import shutil
from pathlib import Path

import pytest

from tldt import Tagger, UserError
from tldt.cli.main import main
from tldt.data.corpora.benchmark import load_benchmark
from tldt.data.episodes.k_shot import sample_support
from tldt.data.scoring.counts import count_matches, total
from tldt.data.text.tags import Span, tags_of
from tldt.pretraining.recipes import RECIPES
from tldt.tagging.folder import READY
from tldt.tagging.labels import Label, read_labels

TEXT = "Marie Curie moved from Warsaw to Paris."
EXPECTED = [("Marie Curie", "person"), ("Warsaw", "city"), ("Paris", "city")]
OLDER = Path(__file__).parents[1] / "compatibility/version_1/model"


@pytest.fixture(scope="module")
def base():
    return Tagger.load("base")


@pytest.fixture(scope="module")
def clinic():
    return load_benchmark("sample", shots=1, data_dir=None).domains["clinic"]


def pairs(entities):
    return [(entity.text, entity.label) for entity in entities]


def counts(tagger, sentences, threshold=None):
    rows = zip(
        tagger.tag_many((each.words for each in sentences), threshold=threshold), sentences, strict=True
    )
    found = [
        tags_of([Span(e.start_token, e.end_token, e.label) for e in row], len(s.words)) for row, s in rows
    ]
    return total(count_matches([each.tags for each in sentences], found).values())


@pytest.mark.parametrize("model", RECIPES)
def test_it_is_small_follows_its_recipe_and_never_saw_gum(model):
    assert sum(path.stat().st_size for path in (READY / model).glob("*.safetensors")) <= 8e6
    manifest = json.loads((READY / model / "model.json").read_bytes())
    card = (READY / model / "README.md").read_text(encoding="utf-8")
    assert RECIPES[model].tagging.items() <= manifest["settings"].items()
    assert "gum" not in manifest["pretrained_on"]
    assert all(f"`{name}`" in card for name in manifest["pretrained_on"])


def test_names_alone_find_entities_with_and_without_capitals(base):
    tagger = base.adapt(labels=["person", "city"])
    assert pairs(tagger.tag(TEXT)) == EXPECTED
    assert pairs(tagger.tag(TEXT.lower())) == [(text.lower(), label) for text, label in EXPECTED]


def test_multi_reads_other_scripts_with_labels_in_either_language(recwarn):
    multi = Tagger.load("multi")
    for labels in (["person", "location"], ["人名", "地名"]):
        for text in ("李明在北京工作。", list("李明在北京工作。")):
            found = [(e.text.replace(" ", ""), e.label) for e in multi.adapt(labels=labels).tag(text)]
            assert found == list(zip(["李明", "北京"], labels, strict=True))
    assert not [each for each in recwarn if "script" in str(each.message)]


def test_codes_work_through_examples_or_descriptions(base):
    expected = [(text, {"person": "T1", "city": "T2"}[label]) for text, label in EXPECTED]
    examples = [
        "[Alan Turing](T1) worked in [Manchester](T2).",
        "In [Vienna](T2), [Mozart](T1) wrote operas.",
    ]
    assert pairs(base.adapt(examples).tag(TEXT)) == expected
    assert pairs(base.adapt(labels={"T1": "a person", "T2": "a city or a town"}).tag(TEXT)) == expected
    with pytest.raises(UserError, match="'T1' says nothing"):
        base.adapt(labels=["T1", "city"])


def test_a_label_without_an_example_is_found_beside_one_that_has_some(base):
    tagger = base.adapt(["[Alan Turing](person) broke the code."], labels=["city"])
    assert tagger.labels == ("city", "person")
    assert pairs(tagger.tag(TEXT)) == EXPECTED
    with pytest.raises(UserError, match="spell them alike"):
        base.adapt(["[Alan Turing](PER) broke the code."], labels=["person"])
    with pytest.raises(UserError, match="needs examples of 'city'"):
        Tagger.load(OLDER).adapt(["[Alan Turing](person) broke the code."], labels=["city"])


def test_a_threshold_trades_precision_against_recall_in_both_directions(base, clinic):
    tagger = base.adapt(labels=clinic.types)
    low, usual, high = (counts(tagger, clinic.test[:60], threshold) for threshold in (0.1, None, 0.8))
    assert low.recall > usual.recall > high.recall
    assert low.precision < usual.precision < high.precision
    with pytest.raises(UserError, match="from 0 to 1"):
        tagger.tag(TEXT, threshold=50)


def test_tuning_shows_progress_and_leaves_the_base_model_as_it_was(base, clinic, capsys):
    examples = sample_support(clinic.development, 1, random.Random(0))
    before = base.adapt(examples).tag(clinic.test[0].words, threshold=0)
    tuned = base.adapt(examples, tune=True)
    assert "Tuning" in capsys.readouterr().err
    assert counts(tuned, examples).f1 == 100
    assert tuned.tag(clinic.test[0].words, threshold=0) != before
    assert base.adapt(examples).tag(clinic.test[0].words, threshold=0) == before
    with pytest.raises(UserError, match="needs examples"):
        base.adapt(labels=["drug"], tune=True)


def test_the_command_takes_labels_and_warns_of_another_script(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("input.txt").write_text(f"{TEXT}\nराम दिल्ली में रहता है\n", encoding="utf-8")
    assert main(["tag", "base", "input.txt", "--labels", "person, city", "--format", "jsonl"]) == 0
    printed = capsys.readouterr()
    assert [(s["text"], s["label"]) for s in json.loads(printed.out.splitlines()[0])["spans"]] == EXPECTED
    assert printed.err.count("`multi`") == 1
    assert main(["tag", "base", "input.txt", "--labels", "lables.yaml"]) == 2
    assert "lables.yaml: no such file" in capsys.readouterr().err
    shutil.copytree(OLDER, "base")
    assert main(["tag", "base", "input.txt", "--labels", "city"]) == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "no: a refusal, of any kind\ncity:\n"),
        ("a.json", '{"no": "a refusal, of any kind", "city": null}'),
        ("a.csv", 'Label,Description\r\nno,"a refusal, of any kind"\r\ncity,\r\n,\r\n'),
        ("a.csv", "no;a refusal, of any kind\ncity\n"),
        ("a.csv", 'id,description,label\n1,"a refusal,\nof any\xa0kind",no\n2,,city\n'),
        ("a.csv", "sep=;\nno;a refusal, of any kind\ncity\n"),
        ("a.yaml", "```yaml\nno: a refusal, of any kind\ncity:\n```\n"),
        ("a.tsv", "no\ta refusal, of any kind\ncity\n"),
        ("a.txt", "\ufeff# mine\nno: a refusal, of any kind\n\ncity\n"),
    ],
)
def test_label_files(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_labels(str(tmp_path / name)) == {"no": Label("a refusal, of any kind"), "city": Label()}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "city: a town\ncity: a place\n", "twice"),
        ("a.yaml", "labels:\n  city: a town\n", "label: description"),
        ("a.json", '{"city": ', "line 1"),
        ("a.csv", "city,a town,big\n", "two columns"),
        ("a.txt", "city, person\n", "line 1"),
        ("a.txt", "\n", "there are none"),
    ],
)
def test_label_files_that_are_unclear_are_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(UserError, match=message):
        read_labels(tmp_path / name)
