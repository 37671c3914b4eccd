"""The server, spaCy, ONNX and MLflow agree with `Tagger` on awkward raw text."""

import json
import pickle
import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import torch
from fastapi.testclient import TestClient

from tests.tagging.conftest import TINY
from tldt import Tagger, UserError, create_app, write_onnx
from tldt.cli.main import main
from tldt.tagging.loading import load_system

LINES = [
    "Write to ida.berg@example.org, or see <https://example.org/a_(b)?c=d>. TCK-7 is about the Bank of Peru.",
    "🙂 Dr. Berg left St. Louis at 3 p.m.  Air Canada/Siemens paid U.S.$5!!!!"
    "\tLeeds\u00a0City Council [SEP] did not.",
    "  Zoë went to Łódź and 北京, call +1 202 555 0119  ",
    "The University of Oslo and " * 130 + "Siemens in Quito",
    "x" * 3000 + " in Lima",
]


@pytest.fixture(scope="module", params=["ready", "exported"])
def folder(request, base, banks, tmp_path_factory):
    """The ready model's confidences are calibrated, and the other's are not."""
    model = base if request.param == "ready" else Tagger.load(TINY)
    labels = {"ticket": {"pattern": r"TCK-\d+"}, "email": None, "url": None, "phone": None}
    saved = tmp_path_factory.mktemp("forms") / "tagger"
    if request.param == "ready":  # So that no form rounds, whatever the processor has.
        exact = model.folder.with_settings(precision="fp32")
        model = Tagger(exact, load_system(exact))
    model.adapt(banks, labels=labels).save(saved)
    return saved


@pytest.fixture(scope="module")
def tagger(folder):
    return Tagger.load(folder)


def assert_same(rows, tagger, lines=LINES, threshold=None):
    """`rows` have (start, end, label, confidence)."""
    for row, entities in zip(rows, tagger.tag_many(lines, threshold=threshold), strict=True):
        assert [each[:3] for each in row] == [(each.start, each.end, each.label) for each in entities]
        assert [each[3] for each in row] == pytest.approx([each.confidence for each in entities], abs=0.02)
    assert sum(map(len, rows)) > len(rows)


def as_rows(found):
    return [[(e["start"], e["end"], e["label"], e["confidence"]) for e in row] for row in found]


def test_the_server(tagger):
    lines = [*LINES[:3], "\r\n\r\n".join(LINES[:3]), ""]
    assert_same(
        as_rows(TestClient(create_app(tagger)).post("/tag", json={"texts": lines}).json()["entities"]),
        tagger,
        lines,
    )


def test_onnx(folder, tagger, tmp_path, capsys):
    assert main(["convert", str(folder), "--format", "onnx", "--to", str(tmp_path / "onnx")]) == 0
    (file := tmp_path / "input.txt").write_text("\r\n\r\n".join(LINES), encoding="utf-8-sig")
    bare = Path(
        sys.prefix, "onnx/bin/python"
    )  # `make test` makes it, without torch and with a newer tokenizers.

    def tagged(python, *flags):
        printed = subprocess.check_output([python, tmp_path / "onnx/tag.py", *flags], input=file.read_bytes())
        return list(map(json.loads, printed.splitlines()))

    records = tagged(bare if bare.exists() else sys.executable)
    assert_same(as_rows(each.pop("spans") for each in records), tagger)
    capsys.readouterr()
    assert main(["tag", str(folder), str(file), "--format=jsonl", "--input-format=text"]) == 0
    ours = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert records == [{key: value for key, value in each.items() if key != "spans"} for each in ours]
    lower = tagged(sys.executable, "--threshold=0.15")[:3]
    assert_same(as_rows(each["spans"] for each in lower), tagger, LINES[:3], 0.15)


def imported(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "modules", dict(sys.modules))  # The folder's modules have common names.
    return runpy.run_path(str(folder / "tag.py"))


@pytest.mark.parametrize("tune", [False, True])
def test_a_ready_models_onnx_folder_is_rounded_and_reads_batches(base, clinic, tmp_path, monkeypatch, tune):
    tagger = base.adapt(clinic[:12], tune=tune)
    write_onnx(tagger, tmp_path / "onnx")
    assert (tmp_path / "onnx/model.onnx").stat().st_size < 200e6
    program = imported(tmp_path / "onnx", monkeypatch)
    texts = [list(each.words) for each in clinic[40:70]]
    texts[5:5] = ["", "She was given codeine. It did not help."]
    together = as_rows(program["entities_many"](iter(texts)))
    alone = as_rows(map(program["entities"], texts))

    def placed(rows):
        return {(number, *each[:3]) for number, row in enumerate(rows) for each in row}

    expected = placed([(e.start, e.end, e.label) for e in row] for row in tagger.tag_many(texts))
    assert len(expected) > 30
    assert len(placed(together) ^ expected) <= 0.1 * len(expected)
    assert len(placed(together) ^ placed(alone)) <= 0.05 * len(expected)
    with pytest.raises(TypeError, match="For one text, call entities"):
        next(program["entities_many"]("One text."))


def test_onnx_answers_a_pipe_and_gives_up_before_it_closes(small, tmp_path):
    labels = {"part": {"pattern": r"(?:[A-Z0-9]+-?)+/\d{2}"}}
    write_onnx(Tagger.load(small).adapt(labels=labels), tmp_path / "onnx")
    command = [sys.executable, tmp_path / "onnx/tag.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
        for number, text in enumerate(["She was given codeine.", "It did not help."], 1):
            print(text, file=program.stdin, flush=True)
            record = json.loads(program.stdout.readline())
            assert (record["line"], record["text"]) == (number, text)
        print("1Z999AA10123456784XK29Q7PLM40ZZ81QRSTUVW", file=program.stdin, flush=True)
        assert program.wait(timeout=60) == 1


def test_onnx_refuses_a_precision_that_it_cannot_give(small, tmp_path, capsys):
    for precision, cause in (("int8", "for the ready models"), ("bf16", "must be int8 or fp32")):
        with pytest.raises(UserError, match=cause):
            write_onnx(Tagger.load(small), tmp_path / "onnx", precision=precision)
    assert main(["convert", str(small), "--format=mlflow", "--precision=fp32", f"--to={tmp_path}/model"]) != 0
    assert "--precision is for --format onnx" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_onnx_with_rules_alone(base, tmp_path):
    write_onnx(base.adapt(labels=["email"]), tmp_path / "onnx")
    printed = subprocess.check_output([sys.executable, tmp_path / "onnx/tag.py"], input=LINES[0].encode())
    assert [each["text"] for each in json.loads(printed)["spans"]] == ["ida.berg@example.org"]


def test_mlflow(folder, tagger, tmp_path):
    assert main(["convert", str(folder), "--format", "mlflow", "--to", str(tmp_path / "model")]) == 0
    import mlflow

    before = list(sys.path)
    try:
        found = mlflow.pyfunc.load_model(str(tmp_path / "model")).predict({"texts": LINES[:3]})
    finally:
        sys.path[:] = before
    assert_same(as_rows(found), tagger, LINES[:3])


def test_spacy_also_after_saving_pickling_and_forking(folder, tagger, tmp_path):
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("tldt", config={"model": str(folder)})
    nlp.to_disk(tmp_path)
    nlp = pickle.loads(pickle.dumps(spacy.load(tmp_path)))
    for docs in (list(nlp.pipe(LINES[:3])), list(nlp.pipe(LINES[:3], n_process=2, batch_size=1))):
        rows = [[(s.start_char, s.end_char, s.label_, s._.score) for s in doc.spans["sc"]] for doc in docs]
        assert_same(rows, tagger, LINES[:3])
        assert all(span._.score and span in doc.spans["tldt"] for doc in docs for span in doc.ents)


def test_spacys_forks_leave_the_gpu_to_their_parent(base, tmp_path, monkeypatch):
    import spacy

    base.adapt(labels=["city"]).save(tmp_path / "tagger")
    monkeypatch.setattr("tldt.deploy.spacy_component.choose_device", lambda _: torch.device("cuda"))
    component = (nlp := spacy.blank("en")).add_pipe("tldt", config={"model": str(tmp_path / "tagger")})
    error = RuntimeError("Cannot re-initialize CUDA in forked subprocess")
    monkeypatch.setattr(component._tagger, "tag_many", Mock(side_effect=error))
    docs = nlp.pipe(["We left Paris.", "We came to Rome."], n_process=2, batch_size=1)
    assert [[each.text for each in doc.ents] for doc in docs] == [["Paris"], ["Rome"]]


def test_spacy_keeps_what_other_components_found(base, tmp_path):
    import spacy
    from spacy.tokens import Doc, Span

    base.adapt(labels={"code": {"pattern": "B7"}}).save(tmp_path / "tagger")
    component = spacy.blank("en").add_pipe("tldt", config={"model": str(tmp_path / "tagger")})
    doc = Doc(spacy.blank("en").vocab, ["A/B7", "left", "Oslo"])
    doc.ents = [Span(doc, 2, 3, "GPE", kb_id="Q585")]
    doc.spans["sc"] = [Span(doc, 1, 2, "verb")]
    doc = component(doc)
    assert [(each.text, each.kb_id_) for each in doc.ents] == [("B7", ""), ("Oslo", "Q585")]
    assert [[each.text for each in doc.spans[key]] for key in ("sc", "tldt")] == [["left"], ["B7"]]
