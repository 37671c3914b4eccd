"""Entities inside others, in each format that can hold them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tldt.cli.main import main
from tldt.core import UserError
from tldt.data.reading.reader import read_corpus
from tldt.data.text import Nesting, Sentence, Span, split_example

BANK = Sentence(("Bank", "of", "England", "fell"), ("B-ORG", "I-ORG", "I-ORG", "O"), (Span(2, 3, "LOC"),))
TEXT = " ".join(BANK.words)
COLUMNS = "Bank B-ORG O\nof I-ORG O\nEngland I-ORG B-LOC\nfell O O\n\n"
FILES = {
    "markup": "[Bank of [England](LOC)](ORG) fell\n",
    "spans": json.dumps({"text": TEXT, "spans": [[8, 15, "LOC"], [0, 15, "ORG"]]}),
    "tokens": json.dumps({"tokenized_text": BANK.words, "ner": [[0, 2, "ORG"], [2, 2, "LOC"]]}),
    "columns": COLUMNS,
    "the inner column first": "Bank O B-ORG\nof O I-ORG\nEngland B-LOC I-ORG\nfell O O\n\n",
    "an empty third depth": COLUMNS.replace("\n", " O\n", 4),
}


@pytest.mark.parametrize("form", FILES)
def test_they_are_read(write, form):
    assert read_corpus(write(FILES[form])).sentences == [BANK]


def test_columns_that_are_no_depths_need_a_choice(write):
    path = write("Ada B-PER B-WOMAN\nleft O O\nOslo B-LOC O\nlate O B-TIME\n\n")
    with pytest.raises(UserError, match="--column"):
        read_corpus(path)
    assert read_corpus(path, nested=True).sentences[0].tags == ("B-PER", "O", "B-LOC", "B-TIME")
    assert read_corpus(write(COLUMNS), column=3).sentences[0].tags == ("O", "O", "B-LOC", "O")


def test_they_are_scored_and_counted(write, capsys):
    gold, flat = write(COLUMNS, "gold.txt"), write("[Bank of England](ORG) fell\n", "flat.txt")
    for predicted, recall in (
        (flat, 50),
        (write(FILES["markup"], "a.txt"), 100),
        (write(COLUMNS, "b.txt"), 100),
    ):
        assert main(["score", str(gold), str(predicted), "--json"]) == 0
        scores = json.loads(capsys.readouterr().out)
        assert (scores["precision"], scores["recall"]) == (100, recall)
    assert main(["check", str(gold), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["entities"], summary["inner"], summary["types"]) == (2, 1, ["LOC", "ORG"])


def test_they_move_with_their_sentence():
    both = Sentence(("It", "rose", ".", *BANK.words), ("O",) * 3 + BANK.tags, (Span(5, 6, "LOC"),))
    assert split_example(both)[1] == BANK


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 7), st.integers(1, 5)), max_size=6))
def test_no_two_spans_that_are_kept_cross(found):
    spans = [Span(start, start + length, "x") for start, length in found]
    outer, inner, clashing = Nesting.of(spans, 12)
    assert sorted(outer + inner + clashing) == sorted(spans)
    words = [set(range(span.start, span.end)) for span in outer + inner]
    for number, one in enumerate(words):
        assert all(one.isdisjoint(other) or one < other or other < one for other in words[:number])
        assert any(one < other for other in words) == (number >= len(outer))


def test_litbank(shared_data):
    corpora = [read_corpus(path) for path in sorted((shared_data / "litbank").glob("*.gz"))]
    sentences = [each for corpus in corpora for each in corpus.sentences]
    inner = sum(len(each.inner) for each in sentences)
    assert inner + sum(tag[0] == "B" for each in sentences for tag in each.tags) == 1566 and inner == 288
