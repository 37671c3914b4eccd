"""Files with more than one column of tags."""

import pytest

from tldt.core.errors import UserError
from tldt.data.corpora.benchmark import load_benchmark
from tldt.data.formats.rows import SAMPLE_LINES
from tldt.data.reading.reader import read_corpus
from tldt.data.reading.stream import read_items

NESTED = "1\tOslo\tB-ORG\tB-LOC\n2\tZoo\tI-ORG\tO\n3\topens\tO\tO\n"
WORDS = ("Oslo", "Zoo", "opens")
OUTER, INNER = ("B-ORG", "I-ORG", "O"), ("B-LOC", "O", "O")


@pytest.mark.parametrize("delimiter", ["\t", " ", ",", ";"])
@pytest.mark.parametrize("header", ["", "id\tword\ttag\tinner\n"])
@pytest.mark.parametrize(("column", "tags"), [(3, OUTER), (4, INNER)])
def test_the_chosen_column_is_read(write, delimiter, header, column, tags):
    corpus = read_corpus(write((header + NESTED).replace("\t", delimiter)), column=column)
    assert [(s.words, s.tags) for s in corpus.sentences] == [(WORDS, tags)]
    assert corpus.repairs == []


@pytest.mark.parametrize(
    ("column", "message"),
    [
        (0, "counted from 1"),
        (1, "column 1 holds .*not tags. Tags are in column 3 or 4"),
        (2, "column 2 holds .*'Oslo'.*not tags"),
        (5, "there is no column 5: it has 4"),
    ],
)
def test_a_missing_or_wrong_choice_is_refused(write, column, message):
    with pytest.raises(UserError, match=message):
        read_corpus(write(NESTED), column=column)


def test_columns_that_do_not_nest_need_a_choice(write):
    with pytest.raises(UserError, match="columns 3 and 4 all hold entity tags"):
        read_corpus(write(NESTED.replace("I-ORG\tO", "I-ORG\tI-LOC")))


@pytest.mark.parametrize("lines", [2, SAMPLE_LINES])
@pytest.mark.parametrize("at_first", ["O", "B-PER"])
def test_so_do_those_that_clash_late(write, at_first, lines):
    with pytest.raises(UserError, match="columns 2 and 3 all hold entity tags"):
        read_corpus(write(f"Al\tB-PER\t{at_first}\n\n" * lines + "Oslo\tB-ORG\tB-LOC\n"))


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("word\ttag\tinner\nOslo\tB-ORG\tB-LOC\nopens\tO\tO\n", id="header"),
        pytest.param("Oslo\tB-ORG\t_\nZoo\tI-ORG\t_\nopens\tO\tB-ACT\n", id="sparse"),
        pytest.param("Al\tB-PER\tO\n\n" * SAMPLE_LINES + "Oslo\tO\tB-LOC\n", id="late"),
        pytest.param("Al\tperson\tactor\nBo\tperson\tcook\nran\tO\tO\n", id="bare names"),
        pytest.param("text,tags,inner\nOslo Zoo opens,B-ORG I-ORG O,B-LOC O O\n", id="table"),
    ],
)
def test_a_column_that_is_passed_over_is_reported(write, content):
    assert sum("--column N chooses" in repair for repair in read_corpus(write(content)).repairs) == 1


@pytest.mark.parametrize(
    "content", ["Al NNP B-NP B-PER\nran VBD B-VP O\n", "Al B-PER O\nran O O\n", "Al B-PER B-PER\nran O O\n"]
)
def test_chunks_and_columns_that_add_nothing_are_not_reported(write, content):
    corpus = read_corpus(write(content))
    assert (corpus.sentences[0].tags, corpus.repairs) == (("B-PER", "O"), [])


def test_tags_that_were_not_chosen_are_never_the_words(write):
    (sentence,) = read_corpus(write("B-LOC B-ORG Oslo\nO I-ORG Zoo\nO O opens\n"), column=2).sentences
    assert (sentence.words, sentence.tags) == (WORDS, OUTER)
    with pytest.raises(UserError, match="no column of words"):
        read_corpus(write("B-LOC B-ORG\nO I-ORG\nO O\n"), column=2)


def test_input_to_tag_has_no_column_to_choose(write):
    warnings = []
    items = list(read_items(write(NESTED), format="columns", warn=warnings.append))
    assert ([item.words for item in items], warnings) == ([WORDS], [])


@pytest.mark.parametrize("inner", ["B-LOC O O", "\"['B-LOC', 'O', 'O']\"", "\"[[0, 4, 'LOC']]\""])
def test_a_column_of_a_table_of_sentences(write, inner):
    path = write(f"text,tags,inner\nOslo Zoo opens,B-ORG I-ORG O,{inner}\n")
    assert [read_corpus(path, column=column).sentences[0].tags for column in (2, 3)] == [OUTER, INNER]
    for column in (1, 4):
        with pytest.raises(UserError, match=f"column {column} must hold labels"):
            read_corpus(path, column=column)


def test_a_format_without_columns_says_that_it_ignored_the_choice(write):
    corpus = read_corpus(write("[Oslo Zoo](ORG) opens\n"), column=2)
    assert corpus.sentences[0].tags == OUTER
    assert "ignored the choice of a column" in corpus.repairs[0]


def test_a_benchmark_file_chooses_a_column_for_each_domain(write):
    write("".join(NESTED.replace("opens", f"opens{i}") + "\n" for i in range(20)), "zoo.tsv")
    path = write("domains:\n  a: {files: zoo.tsv, column: 3}\n  b: {files: [zoo.tsv], column: 4}\n", "b.yaml")
    domains = load_benchmark(str(path), shots=1, data_dir=None).domains
    assert (domains["a"].types, domains["b"].types) == (("ORG",), ("LOC",))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{files: a.tsv, colum: 2}", "'colum'.*column"),
        ("{files: a.tsv, column: 0}", "domains.a.column"),
        ("{column: 2}", "domains.a.files is missing"),
    ],
)
def test_mistakes_in_a_domain_are_named(write, entry, message):
    with pytest.raises(UserError, match=message):
        load_benchmark(str(write(f"domains:\n  a: {entry}\n", "b.yaml")), shots=1, data_dir=None)
