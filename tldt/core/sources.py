"""A benchmark's name can end in how to read it, as in `notes.tsv#column=3,skip_bad`.

That way `--column` and `--skip-bad` go wherever the name goes: into the ledger, a worker and an export.
"""

import re
from pathlib import Path
from typing import NamedTuple

_ENDING = re.compile(r"(.+)#(?:column=(\d{1,9})(,skip_bad)?|(skip_bad))", re.DOTALL)


class Source(NamedTuple):
    """A built-in name, a path or a `datasets` id, with its options."""

    name: str
    column: int | None = None
    skip_bad: bool = False

    @classmethod
    def parse(cls, text: str) -> "Source":
        if match := _ENDING.fullmatch(text):
            return cls(match[1], int(match[2]) if match[2] else None, bool(match[3] or match[4]))
        return cls(text)

    def __str__(self) -> str:
        options = [f"column={self.column}"] * (self.column is not None) + ["skip_bad"] * self.skip_bad
        return f"{self.name}#{','.join(options)}" if options else self.name


def located(text: str, folder: Path = Path()) -> str:
    """With an absolute path, if it names a file or a folder of brat's files."""
    source = Source.parse(text)
    path = folder / source.name
    is_path = path.is_file() or (path.is_dir() and any(path.rglob("*.ann")))
    return str(source._replace(name=str(path.resolve()))) if is_path else text
