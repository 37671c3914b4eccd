"""Bytes become the same lines in every supported encoding, or a refusal that names the line."""

import io
import os

import pytest

from tldt.core.errors import UserError
from tldt.data.files.decoding import decode_lines
from tldt.data.files.report import Report

WESTERN = ["é O", "São\tB-LOC", "Größe", "£5 O", "“so” – ½", "Þórður O", "l’été\x0bà Noël", "café"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def read(content: bytes) -> tuple[list[str], list[str]]:
    report = Report("file")
    return list(decode_lines(io.BytesIO(content), report)), report.repairs()


@pytest.mark.parametrize("line", WESTERN)
def test_one_short_line_is_enough_to_tell_windows_1252_from_utf_8(line):
    assert read(line.encode()) == ([line], [])
    assert read(line.encode("cp1252")) == ([line], ["read text that is not UTF-8 as Windows-1252 (line 1)"])


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("line", ["Oslo B-LOC", "北京\tB-LOC", "لاہور گیا", "😀 O", "Ã© O"])
def test_unicode_needs_no_repair(line, encoding):
    assert read(f"\n{line}\r\n{line}".encode(encoding)) == (["", line, line], [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("before", ["a O\n" * 60_000, "a " * 150_000], ids=["lines", "one line"])
def test_the_first_accent_may_come_late(before, encoding):
    assert read(f"{before}Zoë".encode(encoding))[0][-1].endswith("Zoë")


@pytest.mark.parametrize(
    "line",
    [
        "\x1b[1mbold\x1b[0m",
        "GIF89a O",
        "a +AGk- b",
        '<?xml version="1.0" encoding="UTF-16"?>',
        '<meta charset="utf-16le">',
        '<meta charset="windows-1252"> é',
    ],
)
def test_what_text_says_or_resembles_does_not_change_its_encoding(line):
    for ending in ("\n", "\r\n"):
        assert read(f"{line}{ending}".encode()) == ([line], [])


def test_joined_files_lose_each_byte_order_mark():
    assert read("a\n".encode("utf-8-sig") * 2) == (["a", "a"], [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_pipe_gives_each_line_before_the_next_is_sent(encoding):
    source, sink = os.pipe()
    os.set_blocking(source, False)  # so that reading ahead fails the test instead of hanging it
    with os.fdopen(source, "rb") as stream, os.fdopen(sink, "w", encoding=encoding, buffering=1) as writer:
        lines = decode_lines(stream, Report("pipe"))
        for line in ("Al ran", "Zoë ran", "São Paulo"):
            print(line, file=writer)
            assert next(lines) == line


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("é O\n".encode() * 99 + b"\xe9 O\n", "line 100: this line is not UTF-8, though line 1 is"),
        (b"a O\n\xe9 O\n" + "é O\n".encode(), "line 2: this line is not UTF-8, though line 3 is"),
        (b"a O\n\x81\x8d O\n", "line 2: the text is not UTF-8, UTF-16 or Windows-1252"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 3: this is binary data"),
        (b"a O\n" * 99 + b"\0\0\0\n", "line 100: this is binary data"),
        (b"%PDF-1.4\n", "this is a PDF"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals(content, message):
    with pytest.raises(UserError, match=message):
        read(content)


def test_another_code_page_is_refused():
    with pytest.raises(UserError, match="line 2: the text is not UTF-8"):
        read("a O\nМосква B-x\n".encode("cp1251"))
