"""From bytes to lines: gzip, byte-order marks, UTF-8, UTF-16, Windows-1252 and any line ending."""

import codecs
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

from tldt.data import limits
from tldt.data.report import Report

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16's, which it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Office document: unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document: save it as CSV",
    b"%PDF-": "a PDF: save its text as a plain text file",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
_DECODED = re.compile("[\x80-\udc7f\udd00-\U0010ffff]")
# Western text has an accent here and there. Cyrillic, Arabic or Chinese code pages give long runs.
_OTHER_CODE_PAGE = re.compile("[\udca1-\udcff]{4}")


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

    Without a byte-order mark, the first line that is not ASCII decides between UTF-8 and Windows-1252.
    """
    buffered = _peekable(stream)
    encoding = _encoding(buffered.peek(1024)[:1024], report)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
    text = io.TextIOWrapper(buffered, encoding, errors, newline="")
    first_utf8 = 1 if encoding == "utf-8-sig" else None
    first_legacy = None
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
                if _UNDECODED.search(line):
                    first_legacy = first_legacy or number
                    line = _from_windows_1252(line, number, first_utf8, report)
                elif first_legacy:
                    raise report.error(first_legacy, _mixed(number))
                else:
                    first_utf8 = first_utf8 or number
                line = line.lstrip("\ufeff")  # Files that were joined keep each one's mark.
            yield line.rstrip("\r\n")
    except UnicodeError:
        raise report.error(None, f"damaged {encoding.upper()} text after line {number}") from None
    finally:
        if not buffered.closed:
            text.detach()  # Standard input is not ours to close.


def read_lines(path: Path, report: Report) -> Iterator[str]:
    return decode_lines(io.BytesIO(read_bytes(path, report)), report)


def _peekable(stream: object) -> io.BufferedReader:
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))


def _encoding(head: bytes, report: Report) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    for magic, advice in _NOT_TEXT.items():
        if head.startswith(magic):
            raise report.error(None, f"this is {advice}")
    # In UTF-16, spaces, line ends and tags put a zero in every other byte.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(head) // 20):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _from_windows_1252(line: str, number: int, first_utf8: int | None, report: Report) -> str:
    if first_utf8:
        raise report.error(number, _mixed(first_utf8))
    if not _OTHER_CODE_PAGE.search(line) and not _DECODED.search(line):
        try:
            line = line.encode("utf-8", "surrogateescape").decode("cp1252")
        except UnicodeError:
            pass
        else:
            report.note("read text that is not UTF-8 as Windows-1252", number)
            return line
    raise report.error(number, "the text is not UTF-8, UTF-16 or Windows-1252: save the file as UTF-8")


def _mixed(utf8_line: int) -> str:
    return f"this line is not UTF-8, though line {utf8_line} is: save the whole file as UTF-8"
