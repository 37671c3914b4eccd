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
    "inner tags only where there are any": COLUMNS.replace(" O\n", "\n"),
    "a dash for no inner tag": COLUMNS.replace(" O\n", " -\n"),
    "a sheet with blank cells": "word,outer,inner\n" + COLUMNS.replace(" O\n", " \n").replace(" ", ","),
    "blank cells between tabs": "Bank\t\tB-ORG\nof\t\tI-ORG\nEngland\tB-LOC\tI-ORG\nfell\t\tO\n\n",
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


@pytest.mark.parametrize("bad", ["rose", "rose ? O", "rose O ?"])
def test_a_bad_line_among_depths_is_named_or_skipped(write, bad):
    path = write(f"{COLUMNS}It O O\n{bad}\n\n{COLUMNS}")
    with pytest.raises(UserError, match=r"(?s)line 7: .*--skip-bad"):
        read_corpus(path)
    corpus = read_corpus(path, skip_bad=True)
    assert corpus.sentences == [BANK, BANK]
    assert [fault.partition(":")[0] for fault in corpus.skipped] == ["line 7"]


def test_a_fault_that_every_depth_meets_is_named(write):
    path = write('word,outer,inner\n"Bank\nof",B-ORG,O\nEngland,I-ORG,B-LOC\nfell,O,O\n', "a.csv")
    with pytest.raises(UserError, match="runs over several lines"):
        read_corpus(path)


def test_unlabelled_rows_are_noticed_among_depths(write):
    path = write(
        COLUMNS * 30 + "".join(f"{word} O O\n" for word in (*BANK.words, "")).replace("\n O O", "\n") * 30
    )
    with pytest.raises(UserError, match="--unchecked"):
        read_corpus(path)
    assert read_corpus(path, unchecked="skip").sentences == [BANK] * 30


@pytest.mark.parametrize("delimiter", " \t,")
@pytest.mark.parametrize("no_tag", ["", " ", " _", " O"])
def test_inner_tags_may_start_late(write, delimiter, no_tag):
    text = "Oslo B-LOC O\nfell O O\n\n" * 700 + COLUMNS
    path = write(text.replace(" O\n", f"{no_tag}\n").replace(" ", delimiter))
    assert read_corpus(path).sentences == [Sentence(("Oslo", "fell"), ("B-LOC", "O"))] * 700 + [BANK]


def test_late_inner_tags_may_lie_in_a_label_with_spaces(write):
    late = "Bank\tB-state body\nEngland\tI-state body\tB-LOC\n"
    assert read_corpus(write("Oslo\tB-LOC\nfell\tO\n\n" * 700 + late)).sentences[-1].inner == (
        Span(1, 2, "LOC"),
    )


def test_a_third_depth_may_start_late(write):
    deeper = "Bank B-ORG\nof I-ORG\nNew I-ORG B-LOC\nYork I-ORG I-LOC B-CITY\nfell O\n\n"
    two = FILES["inner tags only where there are any"]
    sentences = read_corpus(write(two * 500 + deeper + two)).sentences
    assert sentences[500].inner == (Span(2, 4, "LOC"), Span(3, 4, "CITY"))
    assert sentences[:500] + sentences[501:] == [BANK] * 501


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
