"""Any corpus survives being written and read, and any file is either read or refused."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tldt.data.reader import read_corpus
from tldt.data.sentence import Sentence
from tldt.data.stream import Item, read_items
from tldt.data.tags import spans, tags_of
from tldt.errors import UserError

quick = settings(
    max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
AWKWARD = [*"#,;\"'[]{}()\\=_1O", "##", "#tag", "B-52", "e-mail", "word", "tag", "text", "1,000", "NaN"]
word = st.sampled_from(AWKWARD) | st.text(
    st.characters(categories=["L", "M", "N", "S"]), min_size=1, max_size=4
)
tag = st.sampled_from(["O", "O", "O", "B-PER", "I-PER", "B-a_b&c", "I-a_b&c", "B-<é>"])
sentence = st.lists(st.tuples(word, tag), min_size=1, max_size=6).map(
    lambda pairs: Sentence(tuple(w for w, _ in pairs), tags_of(spans([t for _, t in pairs]), len(pairs)))
)
# A file of nothing but awkward words can be ambiguous, so one sentence is plain.
PLAIN = Sentence(("We", "all", "met", "Al", "."), ("O", "O", "O", "B-PER", "O"))
corpora = st.tuples(st.lists(sentence, max_size=3), st.lists(sentence, max_size=2)).map(
    lambda parts: [*parts[0], PLAIN, *parts[1]]
)


def as_columns(corpus, separator):
    return "\n".join(
        "".join(f"{w}{separator}{t}\n" for w, t in zip(s.words, s.tags, strict=True)) for s in corpus
    )


def as_csv(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_spans(sentence):
    item = Item.from_words(sentence.words)
    found = [[item.offsets[a][0], item.offsets[b - 1][1], label] for a, b, label in spans(sentence.tags)]
    return {"text": item.text, "tokens": sentence.words, "spans": found}


def as_markup(sentence):
    words = [word.replace("[", "\\[").replace("]", "\\]") for word in sentence.words]
    for start, end, label in spans(sentence.tags):
        words[start] = "[ " + words[start]
        words[end - 1] += f" ]({label})"
    return " ".join(words)


WRITERS = {
    "tabs": lambda corpus: as_columns(corpus, "\t"),
    "spaces": lambda corpus: as_columns(corpus, " "),
    "words in csv": lambda corpus: as_csv(
        [("sentence", "word", "tag")]
        + [(n, *pair) for n, s in enumerate(corpus) for pair in zip(s.words, s.tags, strict=True)],
        ";",
    ),
    "sentences in csv": lambda corpus: as_csv(
        [("text", "tags"), *((" ".join(s.words), " ".join(s.tags)) for s in corpus)], ","
    ),
    "tokens": lambda corpus: "\n".join(json.dumps({"tokens": s.words, "tags": s.tags}) for s in corpus),
    "spans": lambda corpus: json.dumps([as_spans(s) for s in corpus]),
    "markup": lambda corpus: "\n".join(map(as_markup, corpus)),
}


@quick
@given(corpus=corpora)
def test_round_trip(write, corpus):
    for name, writer in WRITERS.items():
        assert read_corpus(write(writer(corpus))).sentences == corpus, name


def assert_read_or_refused(path: Path):
    try:
        for sentence in read_corpus(path).sentences:
            assert sentence.words and all(word.strip() for word in sentence.words)
            assert sentence.tags == tags_of(spans(sentence.tags), len(sentence.words))
    except UserError as error:
        assert str(error).startswith(str(path))
    try:
        for item in read_items(path):
            assert item.words or item.fields is not None
            assert item.words == tuple(item.text[start:end] for start, end in item.offsets)
    except UserError as error:
        assert str(error).startswith(str(path))


@pytest.mark.parametrize("name", WRITERS)
def test_damaged_files(write, name):
    rng = random.Random(name)
    original = WRITERS[name](
        [PLAIN, Sentence(("Zoë", "Abt", ",", "#"), ("B-PER", "I-PER", "O", "O"))]
    ).encode()
    pieces = [b"", *(bytes([byte]) for byte in b'\0\xff\t\n\r ,;"[](){}#-1O'), b"null", b"word\ttag\n", b"B-"]
    for _ in range(200):
        content = bytearray(original)
        for _ in range(rng.randint(1, 6)):
            start = rng.randrange(len(content) + 1)
            content[start : start + rng.choice([0, 1, 1, 3, 20])] = rng.choice(pieces)
        assert_read_or_refused(write(bytes(content)))


KEYS = "text tokens tags spans label labels data annotations result value start end support batch seq_ins"
json_value = st.recursive(
    st.sampled_from([None, True, 0, 2, -1, 1.5, "", "O", "B-x", "a b", "[a](b)"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=10,
)


@settings(quick, max_examples=200)
@given(value=json_value)
def test_any_json(write, value):
    assert_read_or_refused(write(json.dumps(value), "corpus.json"))
