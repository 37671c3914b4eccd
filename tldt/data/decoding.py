"""From bytes to lines."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tldt.errors import UserError


class Text(NamedTuple):
    lines: Iterator[str]


@contextmanager
def open_text(path: Path) -> Iterator[Text]:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if content.startswith(b"\x1f\x8b"):
        content = gzip.decompress(content)
    yield Text(iter(content.decode("utf-8-sig").split("\n")))
