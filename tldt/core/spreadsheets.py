"""Users' text in a CSV file."""

from tldt.core.errors import printable


def as_text(text: str) -> str:
    """With a quote before whatever a spreadsheet would take for a formula, and no control characters."""
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + printable(text)
