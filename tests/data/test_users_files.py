"""Labelled files as other tools write them, and files that only look right."""

import json
import random

import pytest

from tldt.cli.main import main
from tldt.core.errors import UserError
from tldt.data.reading.reader import read_corpus
from tldt.data.text.tags import spans

TEXT = "Ida Berg sailed to Riga twice"
BOTH = [("Ida Berg", "PER"), ("Riga", "LOC")]
RIGA = BOTH[1:]


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def task(data, *marked, key="annotations"):
    """Label Studio's export of one task."""
    values = [{"start": a, "end": b, "text": text, "labels": [label]} for a, b, text, label in marked]
    result = [{"from_name": "label", "to_name": "text", "type": "labels", "value": each} for each in values]
    return json.dumps([{"id": 3, "data": data, key: [{"result": result}]}])


def entities(corpus):
    return [(" ".join(s.words[a:b]), label) for s in corpus.sentences for a, b, label in spans(s.tags)]


READ = {
    "utf-16.jsonl": (
        lines({"text": "🚢🚢 Ida left for Riga Bay at noon", "label": [[5, 8, "PER"], [18, 26, "LOC"]]}),
        [("Ida", "PER"), ("Riga Bay", "LOC")],
    ),
    "utf-16 settled by another record.jsonl": (
        lines(
            {"text": "🚢🚢🚢 we met Al on a quay", "label": [[14, 16, "PER"]]},
            {"text": "🚢 Ida left", "label": [[3, 6, "PER"]]},
        ),
        [("Al", "PER"), ("Ida", "PER")],
    ),
    "crlf.jsonl": (
        lines({"text": "Hello,\r\n\r\nIda is in Riga now.", "label": [[8, 11, "PER"], [18, 22, "LOC"]]}),
        [("Ida", "PER"), ("Riga", "LOC")],
    ),
    "crlf.json": (task({"text": "Ports\r\nso far\r\nRiga only"}, (13, 17, "Riga", "LOC")), RIGA),
    "escaped line break.json": (
        task({"text": "To Riga\nBay."}, (3, 11, "Riga\\nBay", "LOC")),
        [("Riga Bay", "LOC")],
    ),
    "completions.json": (task({"text": TEXT}, (19, 23, "Riga", "LOC"), key="completions"), RIGA),
    "two fields.json": (task({"entry": TEXT, "book": "log"}, (19, 23, "Riga", "LOC")), RIGA),
    "rejected span.jsonl": (
        lines(
            {
                "text": TEXT,
                "answer": "accept",
                "spans": [
                    {"start": 9, "end": 15, "label": "LOC", "answer": "reject"},
                    {"start": 19, "end": 23, "label": "LOC", "answer": "accept"},
                ],
            }
        ),
        RIGA,
    ),
    "parts of speech.json": (
        json.dumps(
            [
                [
                    TEXT,
                    {
                        "words": TEXT.split(),
                        "tags": ["NNP", "NNP", "VBD", "IN", "NNP", "RB"],
                        "entities": [[0, 8, "PER"], [19, 23, "LOC"]],
                    },
                ]
            ]
        ),
        BOTH,
    ),
    "pipes.iob": ("Ida|B-PER Berg|I-PER sailed|O\nTo|O Riga|B-LOC\n", BOTH),
    "prefixed spans.jsonl": (
        lines(
            {
                "text": TEXT,
                "entities": [
                    {"entity": label, "start": start, "end": end}
                    for label, start, end in [("B-PER", 0, 3), ("I-PER", 4, 8), ("B-LOC", 19, 23)]
                ],
            }
        ),
        BOTH,
    ),
    "gliner.json": (
        json.dumps([{"tokenized_text": TEXT.split(), "ner": [[0, 1, "PER"], [4, 4, "LOC"]]}]),
        BOTH,
    ),
    "token spans.json": (
        json.dumps([{"text": TEXT, "tokens": TEXT.split(), "ner": [[0, 1, "PER"], [4, 4, "LOC"]]}]),
        BOTH,
    ),
    "nlu.yml": (
        'version: "3.1"\nnlu:\n- intent: sail\n  examples: |\n    - sail to [Riga](LOC)\n'
        '    - leave [Kiel]{"entity": "LOC", "role": "start"}\n    - on to [HEL](LOC:Helsinki)\n',
        [("Riga", "LOC"), ("Kiel", "LOC"), ("HEL", "LOC")],
    ),
    "nlu.json": (
        json.dumps(
            {
                "rasa_nlu_data": {
                    "common_examples": [
                        {
                            "text": TEXT,
                            "entities": [{"start": 19, "end": 23, "value": "RIX", "entity": "LOC"}],
                        }
                    ]
                }
            }
        ),
        RIGA,
    ),
    "treebank.conllu": (
        "# text = To Riga\n1\tTo\t_\tADP\t_\t_\t2\tcase\t_\tTag=O\n"
        "2\tRiga\t_\tPROPN\t_\t_\t0\troot\t_\tTag=B-LOC\n\n",
        RIGA,
    ),
    "from brat.conll": (
        "B-PER\t0\t3\tIda\nI-PER\t4\t8\tBerg\nO\t9\t15\tsailed\n\nO\t0\t2\tNo\nO\t3\t7\twind\n",
        BOTH[:1],
    ),
    "header.tsv": (
        "id\tword\ttag\tinner\n#\tlog\t[1931]\n1\tPort\tB-ORG\tO\n2\tRiga\tI-ORG\tB-LOC\n3\truht\tO\tO\n",
        [("Port Riga", "ORG")],
    ),
    "bare labels.conll": (
        "mail\tO\nida@example.org\te-mail\nfor\tO\nIda\tperson\n",
        [("ida@example.org", "e-mail"), ("Ida", "person")],
    ),
    "outside.csv": (
        "Sentence #,Word,Tag\n1,Ida,PER\n1,left,OTHER\n1,for,OTHER\n1,Riga,LOC\n2,No,OTHER\n2,wind,OTHER\n",
        [("Ida", "PER"), *RIGA],
    ),
}
REFUSED = {
    "both fit.jsonl": (
        lines({"text": "🚢🚢🚢 we met Al on a quay", "label": [[14, 16, "PER"]]}),
        "(UTF|utf)-16",
    ),
    "webanno.tsv": ("#FORMAT=WebAnno TSV 3.3\n\n#Text=Ida\n1-1\t0-3\tIda\tPER\n", "WebAnno.*CoNLL 2002"),
    "two tags.conll": ("Riga\tB-city,B-port\nwaits\tO\n\nKiel\tB-city\ntoo\tO\n", "line 1"),
    "no words.csv": ("sentence_id,tag\n4,O\n4,B-ship\n5,B-port\n", "word"),
}
ONE_BAD = {
    "span.jsonl": (
        lines(
            {"text": "Riga waits", "label": [[0, 4, "LOC"]]}, {"text": "To Kiel", "label": [[5, 9, "LOC"]]}
        ).encode(),
        2,
    ),
    "dash.conll": (b"Riga\tB-LOC\nwaits\tO\n\nFog\t-\ncame\tO\n", 4),
    "bytes.conll": ("Riga\tB-LOC\n港口很大\tO\n\n".encode() + b"\xed\xa0\xbd\tO\n\xed\xb8\x80\tO\n", 4),
}


@pytest.mark.parametrize("name", READ)
def test_its_entities_are_read(write, name):
    content, expected = READ[name]
    assert entities(read_corpus(write(content, name))) == expected


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_could_mean_two_things_is_refused(write, name):
    content, message = REFUSED[name]
    with pytest.raises(UserError, match=f"(?s){name}.*{message}"):
        read_corpus(write(content, name))


def test_column_chooses_among_tag_columns(write):
    path = write("#\tlog\t[1931]\n1\tPort\tB-ORG\tO\n2\tRiga\tI-ORG\tB-LOC\n3\truht\tO\tO\n", "nested.tsv")
    assert read_corpus(path).sentences[0].inner == ((1, 2, "LOC"),)
    assert entities(read_corpus(path, column=3)) == [("Port Riga", "ORG")]
    assert entities(read_corpus(path, column=4)) == RIGA


@pytest.mark.parametrize("name", ONE_BAD)
def test_a_bad_record_is_named_and_can_be_left_out(write, name):
    content, line = ONE_BAD[name]
    with pytest.raises(UserError, match=rf"(?s)lines? {line}\b.*--skip-bad"):
        read_corpus(path := write(content, name))
    corpus = read_corpus(path, skip_bad=True)
    assert (entities(corpus), len(corpus.sentences)) == (RIGA, 1)
    assert any(f"line {line}" in repair for repair in corpus.repairs)


def test_a_refusal_lists_every_bad_line(write):
    good, bad = {"tokens": ["Riga"], "tags": ["B-LOC"]}, {"tokens": ["to", "Kiel"], "tags": ["O"]}
    with pytest.raises(UserError, match=r"(?s)line 2\b.*line 4\b.*line 5\b"):
        read_corpus(write(lines(good, bad, good, bad, bad), "corpus.jsonl"))


def test_what_spacy_writes(write):
    import spacy

    doc = spacy.blank("en")(TEXT)
    doc.ents = [doc.char_span(0, 8, "PER"), doc.char_span(19, 23, "LOC")]
    for token in doc:
        token.tag_ = "NN"
    assert entities(read_corpus(write(lines(doc.to_json(), doc.to_json()), "docs.jsonl"))) == BOTH * 2


def test_brat_by_its_file_or_its_folder(write):
    write(TEXT, "brat/log.txt")
    path = write("T1\tPER 0 8\tIda Berg\nT2\tLOC 19 23\tRiga\nR1\tvisits Arg1:T1 Arg2:T2\n", "brat/log.ann")
    assert entities(read_corpus(path)) == entities(read_corpus(path.parent)) == BOTH


def test_an_episode_of_few_nerd(write):
    support = {"word": [["riga", "waits"]], "label": [["location-GPE", "O"]]}
    query = {"word": [["to", "kiel"]], "label": [["O", "location-GPE"]]}
    content = lines({"support": support, "query": query, "types": ["location-GPE"]})
    (episode,) = read_corpus(write(content, "dev.jsonl")).episodes
    assert [s.tags for s in episode.support + episode.queries] == [
        ("B-location-GPE", "O"),
        ("O", "B-location-GPE"),
    ]


def test_columns_without_blank_lines_are_split_at_their_stops(write):
    corpus = read_corpus(write("Riga\tB-LOC\nwaits\tO\n.\tO\n" * 400))
    assert [len(each.words) for each in corpus.sentences] == [3] * 400
    assert any("at its stop" in repair for repair in corpus.repairs)


def test_an_escape_code_is_shown_as_text(write, capsys):
    main(["check", str(write(lines({"tokens": ["a", "b"], "tags": ["B-\x1b[2Jx", "O"]}), "corpus.jsonl"))])
    printed = "".join(capsys.readouterr())
    assert "[2Jx" in printed and "\x1b" not in printed


@pytest.fixture
def f1(capsys):
    def f1(*arguments):
        status = main(["score", *map(str, arguments), "--json"])
        printed = capsys.readouterr()
        return json.loads(printed.out)["f1"] if status == 0 else printed.err

    return f1


def test_gold_is_never_taken_for_predictions(write, f1):
    gold = write("Ida B-PER\nBerg I-PER\nin O\nRiga B-LOC\n", "gold.conll")
    nothing = write("Ida B-PER O\nBerg I-PER O\nin O O\nRiga B-LOC O\n", "nothing.conll")
    half = write("Ida B-PER B-PER\nBerg I-PER O\nin O O\nRiga B-LOC B-LOC\n", "half.conll")
    assert (f1(gold, nothing), f1(nothing), f1(gold, half), f1(half)) == (0, 0, 50, 50)
    assert isinstance(f1(gold), str)


def test_strict_scores_are_seqevals(write, f1):
    from seqeval.metrics import f1_score
    from seqeval.scheme import IOB2

    rng, tags = random.Random(0), ["O", "O", "B-PER", "B-LOC", "I-PER", "I-LOC"]
    gold = [rng.choice([["B-PER", "I-PER", "O"], ["O", "B-LOC", "B-PER"]]) for _ in range(200)]
    found = [[tag if rng.random() < 0.6 else rng.choice(tags) for tag in row] for row in gold]
    rows = (
        "".join(f"w {a} {b}\n" for a, b in zip(*pair, strict=True)) for pair in zip(gold, found, strict=True)
    )
    path = write("\n".join(rows))
    assert f1(path) == pytest.approx(100 * f1_score(gold, found))
    assert f1(path, "--strict") == pytest.approx(100 * f1_score(gold, found, mode="strict", scheme=IOB2))
    assert f1(path) != f1(path, "--strict")


def test_the_mark_of_an_unlabelled_word_is_not_taken_for_a_tag(offline_datasets, tmp_path):
    datasets = offline_datasets
    names = datasets.List(datasets.ClassLabel(names=["O", "B-LOC"]))
    data = datasets.Dataset.from_dict({"tokens": [["Riga"], ["Kiel"]], "ner_tags": [[1], [-1]]})
    data.cast_column("ner_tags", names).to_parquet(tmp_path / "data.parquet")
    with pytest.raises(UserError, match=r"[-−]1\b"):
        read_corpus(tmp_path / "data.parquet")
    assert entities(read_corpus(tmp_path / "data.parquet", skip_bad=True)) == RIGA
