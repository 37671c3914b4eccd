"""The Markdown fence that stays around text which was copied from a page or a chat."""

import re

FENCE = re.compile(r"```\w*\s*")


def unfenced(line: str) -> str:
    """A fence becomes a blank line, so that the others keep their numbers."""
    return "" if FENCE.fullmatch(line) else line
