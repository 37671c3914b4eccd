"""From bytes to lines: gzip, byte-order marks, UTF-8, UTF-16, Windows-1252 and any line ending."""

import gzip
import io
import re
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from tldt.core.errors import UserError
from tldt.data.files import limits
from tldt.data.files.report import Report

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Given more code pages to choose from, chardet takes a short Western line for Cyrillic or Greek.
_NARROW = ("utf-8", "cp1252")
# Western text has an accent here and there. Read as that, Cyrillic or Arabic would be runs of them.
_OTHER_CODE_PAGE = re.compile(b"[\xa1-\xff]{4}")
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Office document: unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document: save it as CSV",
    b"%PDF-": "a PDF: save its text as a plain text file",
}


@contextmanager
def open_bytes(source: Path | str, report: Report) -> Iterator[io.BufferedReader]:
    """Open a file, or standard input for "-", and decompress it if it is gzipped."""
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if source == "-" else stack.enter_context(Path(source).open("rb"))
            buffered = _peekable(stream)
            yield _peekable(gzip.open(buffered)) if buffered.peek(2)[:2] == b"\x1f\x8b" else buffered  # noqa: SIM115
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


def decode_lines(stream: BinaryIO, report: Report, *, longest: int = sys.maxsize - 1) -> Iterator[str]:
    """The lines without their endings, one at a time.

    The first bytes show UTF-16 and UTF-32. Other text is alike in all encodings until a line is not ASCII.
    """
    buffered = _peekable(stream)
    head = buffered.peek(1024)[:1024]
    for magic, advice in _NOT_TEXT.items():
        if head.startswith(magic):
            raise report.error(None, f"this is {advice}")
    is_wide = (encoding := _detect(head, _WIDE + _NARROW)) in _WIDE
    codec = (encoding, "strict") if is_wide else ("utf-8", "surrogateescape")  # which keeps every byte
    text = io.TextIOWrapper(buffered, *codec, newline="")
    first_line_in: dict[str, int] = {}
    number, after_lone_return = 0, False
    try:
        while line := text.readline(longest + 1):
            # Python's csv module ends lines with CR CR LF on Windows, unless told not to.
            doubled, after_lone_return = after_lone_return and line == "\r\n", line[-1] == "\r"
            if doubled:
                continue
            number += 1
            if len(line) > longest:
                raise report.error(number, f"the line is longer than the limit of {longest:,} characters")
            if "\0" in line:
                raise report.error(number, "this is binary data, not text")
            if not line.isascii():
                # Bytes that are not text stay as lone surrogates, which spoil only their own sentence.
                with report.one_record():
                    line = line if is_wide else _decode(line.encode(*codec), number, first_line_in, report)
                line = line.lstrip("\ufeff")  # Files that were joined keep each one's mark.
            yield line.rstrip("\r\n")
    except UnicodeError:
        raise report.error(None, f"damaged {encoding.upper()} text after line {number}") from None
    finally:
        if not buffered.closed:
            text.detach()  # Standard input is not ours to close.


def read_lines(path: Path, report: Report) -> Iterator[str]:
    """The lines of a whole file, which must be within the size limit."""
    return decode_lines(io.BytesIO(read_bytes(path, report)), report)


def _peekable(stream: object) -> io.BufferedReader:
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))


def _detect(sample: bytes, candidates: tuple[str, ...]) -> str:
    if sample.isascii() and b"\0" not in sample:
        return "ascii"
    import chardet  # slow to import, and ASCII does not need it

    found = chardet.detect(sample, max_bytes=sys.maxsize, include_encodings=candidates, compat_names=False)
    return found["encoding"] or "binary"


def _decode(line: bytes, number: int, first_line_in: dict[str, int], report: Report) -> str:
    """One line that is not ASCII. All such lines of a file must have the same encoding."""
    encoding = "utf-8" if "utf-8" in first_line_in else _detect(line + b"\n", _NARROW)
    if encoding == "cp1252" and _OTHER_CODE_PAGE.search(line):
        encoding = "binary"
    if encoding != "binary":
        first_line_in.setdefault(encoding, number)
    if encoding == "cp1252":
        report.note("read text that is not UTF-8 as Windows-1252", number)
    if len(first_line_in) > 1:  # The earlier line has been read already, so it cannot be left out.
        raise UserError(str(_not_text(first_line_in["cp1252"], first_line_in, report)))
    try:
        return line.decode(encoding)
    except (UnicodeError, LookupError):
        raise _not_text(number, first_line_in, report) from None


def _not_text(number: int, first_line_in: dict[str, int], report: Report) -> UserError:
    if utf8_line := first_line_in.get("utf-8"):
        cause = f"this line is not UTF-8, though line {utf8_line} is: save the whole file as UTF-8"
        return report.error(number, cause)
    return report.error(number, "the text is not UTF-8, UTF-16 or Windows-1252: save the file as UTF-8")
