"""Learning, tagging and scoring entities that lie inside others."""

import pytest

from tests.browser import browser_page, needs_chromium, serving
from tldt import Tagger, evaluate
from tldt.cli.main import main
from tldt.data.reading.reader import read_corpus
from tldt.data.text import Span

TEXT = "The Bank of Japan hired her."
BOTH = [("Bank of Japan", "organisation"), ("Japan", "place")]


def found(tagger, **options):
    return [(each.text, each.label) for each in tagger.tag(TEXT, **options)]


@pytest.fixture(scope="module")
def saved(base, banks, tmp_path_factory):
    base.adapt(banks).save(folder := tmp_path_factory.mktemp("nested") / "tagger")
    return folder


def test_examples_turn_it_on_and_a_saved_tagger_keeps_it(saved):
    tagger = Tagger.load(saved)
    assert found(tagger) == found(tagger, threshold=0.1) == BOTH
    assert found(tagger.adapt(nested=False)) == BOTH[:1]


def test_a_term_lies_inside_the_models_entity_only_if_that_is_asked_for(base):
    labels = {"organisation": None, "place": ["Japan"]}
    assert found(base.adapt(labels=labels)) == BOTH[1:]
    assert found(base.adapt(labels=labels, nested=True)) == BOTH


@pytest.mark.parametrize("format", ["conll", "jsonl", "doccano", "prodigy", "label-studio"])
def test_each_output_is_read_back_whole(saved, tmp_path, capsys, format):
    (tmp_path / "input.txt").write_text(TEXT)
    assert main(["tag", str(saved), str(tmp_path / "input.txt"), "--format", format]) == 0
    (tmp_path / "output").write_text(capsys.readouterr().out)
    (sentence,) = read_corpus(tmp_path / "output", unchecked="keep").sentences
    assert (sentence.tags[1], sentence.inner) == ("B-organisation", (Span(3, 4, "place"),))


def test_inner_entities_count_whether_or_not_they_are_looked_for(base, banks):
    test = ["The [Bank of [Japan](place)](organisation) hired her."]
    assert evaluate(banks, model=base, test=test).f1 == 100
    flat = evaluate(banks, model=base, test=test, nested=False)
    assert (flat.precision, flat.recall) == (100, 50)
    assert [(each.kind, each.gold[0].text) for each in flat.errors] == [("missed", "Japan")]


@needs_chromium
def test_both_pages_show_one_mark_inside_another(saved, banks, tmp_path):
    (file := tmp_path / "mine.txt").write_text("\n".join(banks))
    assert main(["evaluate", str(file), "--no-nested", "--html", str(tmp_path / "page.html")]) == 0
    with serving("serve", saved, "--port", "0") as address, browser_page() as page:
        page.goto(address)
        page.fill("#text", TEXT)
        page.click("button")
        page.wait_for_selector("text=Entities found")
        assert (page.text_content("mark mark"), page.text_content("#result")) == ("Japan", TEXT)
        page.goto((tmp_path / "page.html").as_uri())
        assert "Englandplace" in page.locator("mark mark").all_text_contents()
