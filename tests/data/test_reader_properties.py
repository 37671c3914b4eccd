"""Any corpus survives being written and read, and any file is either read or refused."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tldt.core.errors import UserError
from tldt.data.reading.reader import read_corpus
from tldt.data.reading.stream import Item, read_items
from tldt.data.text.sentence import Sentence
from tldt.data.text.tags import spans, tags_of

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


def as_conllu(sentence):
    rows = enumerate(zip(sentence.words, sentence.tags, strict=True), 1)
    return "".join(f"{n}\t{word}\t_\tX\t_\t_\t0\tdep\t_\tNE={tag}\n" for n, (word, tag) in rows)


def as_gliner(sentence):
    return {
        "tokenized_text": sentence.words,
        "ner": [[a, b - 1, label] for a, b, label in spans(sentence.tags)],
    }


def as_spacy(sentence):
    item = Item.from_words(sentence.words)
    return {
        "text": item.text,
        "ents": [
            dict(zip(("start", "end", "label"), each, strict=True)) for each in as_spans(sentence)["spans"]
        ],
        "tokens": [{"id": n, "start": start, "end": end} for n, (start, end) in enumerate(item.offsets)],
    }


WRITERS = {
    "conllu": lambda corpus: "\n".join(map(as_conllu, corpus)),
    "gliner": lambda corpus: json.dumps(list(map(as_gliner, corpus))),
    "spacy": lambda corpus: "\n".join(json.dumps(as_spacy(s)) for s in corpus),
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


# These formats hold raw text, whose words are ours to split, so only plain words come back as they were.
plain_corpora = st.lists(
    st.lists(st.tuples(st.sampled_from(["Zoë", "met", "42", "O", "text"]), tag), min_size=1, max_size=6).map(
        lambda pairs: Sentence(tuple(w for w, _ in pairs), tags_of(spans([t for _, t in pairs]), len(pairs)))
    ),
    max_size=3,
).map(lambda corpus: [*corpus, PLAIN])


def as_rasa(sentence):
    found = [dict(zip(("start", "end", "entity"), each, strict=True)) for each in as_spans(sentence)["spans"]]
    return {"text": " ".join(sentence.words), "intent": "talk", "entities": found}


def as_task(sentence):
    values = [{"start": a, "end": b, "labels": [label]} for a, b, label in as_spans(sentence)["spans"]]
    result = [{"type": "labels", "value": value} for value in values]
    return {"data": {"text": " ".join(sentence.words)}, "completions": [{"result": result}]}


def as_brat(sentence):
    record = as_spans(sentence)
    rows = enumerate(record["spans"], 1)
    return "".join(f"T{n}\t{label} {a} {b}\t{record['text'][a:b]}\n" for n, (a, b, label) in rows)


RAW_WRITERS = {
    "rasa json": lambda corpus: json.dumps(
        {"rasa_nlu_data": {"common_examples": list(map(as_rasa, corpus))}}
    ),
    "rasa yaml": lambda corpus: (
        "nlu:\n- intent: talk\n  examples: |\n"
        + "".join(f"    - {as_markup(s).replace('[ ', '[').replace(' ]', ']')}\n" for s in corpus)
    ),
    "label studio": lambda corpus: json.dumps(list(map(as_task, corpus))),
    "pipes": lambda corpus: "\n".join(
        " ".join(map("|".join, zip(s.words, s.tags, strict=True))) for s in corpus
    ),
}


@quick
@given(corpus=plain_corpora)
def test_round_trip_of_raw_text(write, corpus):
    for name, writer in RAW_WRITERS.items():
        assert read_corpus(write(writer(corpus))).sentences == corpus, name
    for each in corpus:
        write(" ".join(each.words), "brat.txt")
        assert read_corpus(write(as_brat(each), "brat.ann")).sentences == [each]


def as_episode(corpus):
    part = {
        "word": [s.words for s in corpus],
        "label": [[tag.split("-")[-1] for tag in s.tags] for s in corpus],
    }
    return json.dumps({"support": part, "query": part, "types": ["PER"]})


FUZZED = WRITERS | RAW_WRITERS | {"episodes": as_episode, "brat": lambda corpus: as_brat(corpus[0])}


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


@pytest.mark.parametrize("name", FUZZED)
def test_damaged_files(write, name):
    rng = random.Random(name)
    write(" ".join(PLAIN.words), "corpus.txt")
    original = FUZZED[name](
        [PLAIN, Sentence(("Zoë", "Abt", ",", "#"), ("B-PER", "I-PER", "O", "O"))]
    ).encode()
    pieces = [b"", *(bytes([byte]) for byte in b'\0\xff\t\n\r ,;"[](){}#-1O'), b"null", b"word\ttag\n", b"B-"]
    for _ in range(200):
        content = bytearray(original)
        for _ in range(rng.randint(1, 6)):
            start = rng.randrange(len(content) + 1)
            content[start : start + rng.choice([0, 1, 1, 3, 20])] = rng.choice(pieces)
        assert_read_or_refused(write(bytes(content), "corpus.ann" if name == "brat" else "corpus.txt"))


KEYS = (
    "text tokens tags spans label labels data annotations result value start end support batch seq_ins "
    "query word types ner ents entities completions predictions rasa_nlu_data common_examples offsets"
)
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
