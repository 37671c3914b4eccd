"""`tldt tag` loses no good line, answers a pipe as it goes, and lets no escape code through."""

import json
import subprocess
import sys

import pytest

from tests.browser import started
from tldt import Tagger, UserError
from tldt.cli.main import main
from tldt.data.reading.stream import read_items

GOOD = b'{"text": "Take aspirin."}\n'
BAD = {
    "cut short": ("in.jsonl", GOOD, b'{"text": "Take\n'),
    "another key": ("in.jsonl", GOOD, b'{"body": "Rest."}\n'),
    "no extension": ("in", GOOD, b'{"text": "Take\n'),
    "a list": ("in.jsonl", GOOD, b"[1]\n"),
    "a stray byte": ("in.txt", "Zoë took a café crème.\n".encode(), b"a \xff b\n"),
    "binary": ("in.txt", b"Take aspirin now, please.\n" * 400, b"a \0 b\n"),
    "too long": ("in.txt", b"Take aspirin.\n", b"a " * 10_001 + b"\n"),
    "too many cells": ("in.csv", b"1,Take aspirin.\n", b"1,a,b\n"),
    "a stray quote": ("in.csv", b"1,Take aspirin.\n", b'1,"a"b\n'),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_line_is_named_after_all_before_it_and_can_be_skipped(tmp_path, kind):
    name, good, bad = BAD[kind]
    header, count = b"id,text\n" * name.endswith("csv"), 3 * good.count(b"\n")
    (path := tmp_path / name).write_bytes(header + good * 3 + bad + good * 3)
    read, line, notes = [], f"line {count + 1 + bool(header)}", []
    with pytest.raises(UserError, match=f"{line}: .*--skip-bad"):
        read += read_items(path)
    assert len(read) == count
    for number, _ in enumerate(read_items(path, skip_bad=True, warn=notes.append)):
        assert f"left out {line}" in "".join(notes) or number < count
    assert number == 2 * count - 1


@pytest.mark.parametrize("format", ["jsonl", "label-studio", "doccano"])
def test_the_output_so_far_is_whole(small, tmp_path, capsys, format):
    (path := tmp_path / "in.jsonl").write_bytes(GOOD * 2 + b"[1]\n")
    assert main(["tag", str(small), str(path), "--format", format]) == 2
    out = capsys.readouterr().out
    assert len(json.loads(out) if format == "label-studio" else out.splitlines()) == 2


def test_python_gets_the_texts_before_a_bad_one(small):
    found = []
    with pytest.raises(UserError, match="text 3"):
        found += Tagger.load(small).tag_many(["One.", "Two.", None])
    assert len(found) == 2


def test_every_row_for_doccano_has_the_same_keys(small, tmp_path, capsys):
    (path := tmp_path / "in.jsonl").write_text(
        '{"text": "Rest 🙂", "id": null}\n{"text": "Go", "ward": 3}\n', "utf-8"
    )
    assert main(["tag", str(small), str(path), "--format=doccano"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first.keys() == second.keys() and None not in [*first.values(), *second.values()]


def test_a_pipe_is_answered_line_by_line(small):
    command = [sys.executable, "-m", "tldt.cli.main", "tag", small, "-", "--format=jsonl"]
    with started(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for text in ("Take aspirin.", "Oslo", "Stop warfarin."):
            process.stdin.write(f"{text}\n\n".encode())
            assert json.loads(process.stdout.readline())["text"] == text
        process.stdin.close()
        assert process.wait() == 0


def test_output_that_would_be_appended_to_its_input_is_refused(small, tmp_path, monkeypatch, capsys):
    (path := tmp_path / "in.txt").write_text("Take aspirin.\n")
    with path.open("a") as output:
        monkeypatch.setattr(sys, "stdout", output)
        assert main(["tag", str(small), str(path)]) == 2
    assert path.read_text() == "Take aspirin.\n" and "same file" in capsys.readouterr().err


@pytest.mark.parametrize("format", ["conll", "jsonl", "prodigy"])
def test_escape_codes_stay_text(small, tmp_path, capsys, format):
    record = {"tokens": ["Take", "\x1b[2Jaspirin", "\x9b1m"], "tags": ["O", "B-drug", "O"]}
    (path := tmp_path / "in.jsonl").write_text(json.dumps(record))
    assert main(["tag", str(small), str(path), "--format", format]) == 0
    out = capsys.readouterr().out
    assert not {"\x1b", "\x9b"} & set(out)
    (tmp_path / "out").write_text(out, "utf-8")
    assert main(["score", str(path), str(tmp_path / "out")]) == 0


def test_the_text_is_tagged_if_the_tokens_are_something_else(tmp_path):
    (path := tmp_path / "in.jsonl").write_text(
        '{"text": "She was given codeine.", "tokens": ["give", "codeine"]}'
    )
    assert [item.text for item in read_items(path)] == ["She was given codeine."]


def test_rows_that_stray_quotes_have_merged_are_named(tmp_path):
    (path := tmp_path / "in.csv").write_text('id,text\n1,"Ow he said\n2,Rest\n3,It is 5"\n4,"Two\nlines"\n')
    assert len(list(read_items(path, warn=(notes := []).append))) == 2
    assert len(notes) == 1 and "lines 2 to 4" in notes[0]
