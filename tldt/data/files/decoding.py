"""From bytes to lines: gzip, byte-order marks, encodings and any line ending."""

import codecs
import gzip
import io
import re
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from tldt.core import text_encoding
from tldt.data.files import limits
from tldt.data.files.report import Report

HEAD_BYTES = 200_000
"""How much of a file decides its encoding. Of a pipe, only what has arrived does."""

_UNMISTAKABLE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CANDIDATES = (*_UNMISTAKABLE, "utf-8", "cp1252", "cp1250", "cp1251", "cp1254", "cp1256", "cp1257", "gb18030")
_ASCII_TEXT = re.compile(b"[\t-\x7f]*")
# Bytes that do not decode become a lone surrogate, which spoils only its own sentence.
_UNDECODED = "\udcff"
codecs.register_error(__name__, lambda error: (_UNDECODED, error.end))
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Office document: unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document: save it as CSV",
    b"%PDF-": "a PDF: save its text as a plain text file",
}


@contextmanager
def open_bytes(source: Path | str, report: Report) -> Iterator[io.BufferedReader]:
    """Open a file, or standard input for "-", and decompress it if it is gzipped."""
    try:
        with _buffered(sys.stdin.buffer if source == "-" else Path(source).open("rb", buffering=0)) as stream:
            yield _buffered(gzip.open(stream)) if stream.peek(2)[:2] == b"\x1f\x8b" else stream  # noqa: SIM115
    except FileNotFoundError:
        raise report.error(None, "no such file") from None
    except IsADirectoryError:
        raise report.error(None, "this is a folder, not a file") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise report.error(None, f"the gzip data is damaged or cut short ({error})") from None
    except OSError as error:
        raise report.error(None, f"cannot be read ({error.strerror or error})") from None


def read_bytes(path: Path, report: Report) -> bytes:
    """The whole file, decompressed, unless it is over the limit."""
    too_large = f"larger than the limit of {limits.MAX_FILE_BYTES // 2**20} MB: use a part of it"
    with open_bytes(path, report) as stream:
        status = path.stat()
        if stat.S_ISREG(status.st_mode) and status.st_size > limits.MAX_FILE_BYTES:
            raise report.error(None, too_large)
        content = io.BytesIO()
        while chunk := stream.read(2**20):
            if content.tell() + len(chunk) > limits.MAX_FILE_BYTES:
                raise report.error(None, too_large)
            content.write(chunk)
    return content.getvalue()


def decode_lines(
    stream: BinaryIO, report: Report, encoding: str | None = None, *, longest: int = sys.maxsize - 1
) -> Iterator[str]:
    """The lines without their endings, one at a time. `encoding` is for text that is not Unicode."""
    buffered = stream if isinstance(stream, io.BufferedReader) else _buffered(stream)
    named = None if encoding is None else text_encoding(encoding)
    codec, assumption = _choose_encoding(buffered.peek(HEAD_BYTES), named, report)
    number, after_lone_return = 0, False
    with io.TextIOWrapper(buffered, codec, errors=__name__, newline="") as text:
        while line := text.readline(longest + 1):
            # Python's csv module ends lines with CR CR LF on Windows, unless told not to.
            doubled, after_lone_return = after_lone_return and line == "\r\n", line[-1] == "\r"
            if doubled:
                continue
            number += 1
            if len(line) > longest:
                report.collect(
                    report.error(number, f"the line is longer than the limit of {longest:,} characters")
                )
                while line and line[-1] not in "\r\n":
                    line = text.readline(longest)
                line = _UNDECODED
            elif "\0" in line:
                # In a stream it spoils its line. A labelled file is not what it was taken for.
                error = report.error(number, "this is binary data, not text")
                if not report.on_note:
                    raise error
                report.collect(error)
                line = _UNDECODED
            elif _UNDECODED in line:
                cause = f"this line is not {codec.upper()}: correct it or, if the whole file has another"
                report.collect(report.error(number, f"{cause} encoding, name that with --encoding"))
            elif assumption and not line.isascii():
                report.note(assumption, number)
            yield line.lstrip("\ufeff").rstrip("\r\n")  # Files that were joined keep each one's mark.


def read_lines(path: Path, report: Report, encoding: str | None = None) -> Iterator[str]:
    """The lines of a whole file, which must be within the size limit."""
    return decode_lines(io.BytesIO(read_bytes(path, report)), report, encoding)


def _buffered(stream: Any) -> io.BufferedReader:
    """On top of another buffer, a look at the head would wait for a pipe to fill it."""
    return io.BufferedReader(getattr(stream, "raw", stream), HEAD_BYTES)


def _choose_encoding(head: bytes, named: str | None, report: Report) -> tuple[str, str | None]:
    """The codec, and a note for the lines that it may misread."""
    for magic, advice in _NOT_TEXT.items():
        if head.startswith(magic):
            raise report.error(None, f"this is {advice}")
    if _ASCII_TEXT.fullmatch(head):
        if named is None or named.startswith("utf"):
            return "utf-8", None
        return named, f"read text as {named}, since its start is ASCII and does not show UTF-8"
    import chardet  # slow to import, and ASCII does not need it

    found = chardet.detect(head, max_bytes=HEAD_BYTES, include_encodings=_CANDIDATES, compat_names=False)
    if (guess := found["encoding"] or "utf-8") in _UNMISTAKABLE:
        return guess.removesuffix("-sig"), None
    # For one stray byte, chardet would give all of a UTF-8 file to a code page.
    stray = len(head) - len(head.decode("utf-8", "ignore").encode())
    multibyte = len(head) - len(head.decode("ascii", "ignore")) - stray
    if multibyte >= 2 * max(stray, 1) or (named is None and (guess == "utf-8" or not stray)):
        return "utf-8", None
    if named is not None:
        return f"{named}-le" if named in ("utf-16", "utf-32") else named, None  # These two need a mark.
    # A guess from a few accents is often wrong, so it only confirms the commonest code page.
    if multibyte or head.decode(guess, "replace") != head.decode("cp1252", "replace"):
        cause = f"the text is not Unicode, and may be {guess}: name its encoding with --encoding"
        raise report.error(None, f"{cause}, or save the file as UTF-8")
    return "cp1252", "read text that is not UTF-8 as Windows-1252"
