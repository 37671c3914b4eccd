"""An evaluation in words, and as one page that needs no other file."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tldt.core import write_whole
from tldt.tagging.evaluation.estimate import Evaluation
from tldt.tagging.evaluation.mistakes import Mention


def method(result: Evaluation) -> str:
    """What the score was measured on."""
    seen = f", {len(result.pretrained_on)} of them seen in pre-training" * bool(result.pretrained_on)
    if result.folds is None:
        return f"from {result.examples} examples, on {result.sentences} test sentences{seen}"
    return f"by {result.folds}-fold cross-validation on {result.sentences} sentences{seen}"


def advice(result: Evaluation) -> str:
    """Whether more labels would pay."""
    if "gain" not in (last := result.curve[-1]):
        return "There are too few examples for a learning curve. More would almost surely help."
    low, high = last["gain_interval"]
    verdict = (
        "More labels should pay"
        if low > 0
        else "More labels may pay"
        if high > 3
        else "More labels will add little"
    )
    return f"{verdict}: the last doubling changed F1 by {last['gain']:+.1f} ({low:+.1f} to {high:+.1f})."


def error_counts(result: Evaluation) -> str:
    """How many there are of each kind."""
    kinds = Counter(mistake.kind for mistake in result.errors)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()) or "none"


def write_page(result: Evaluation, name: str, path: Path, notes: Sequence[str]) -> None:
    """`name` is that of the scored file, and `notes` are the warnings that were given."""
    from jinja2 import StrictUndefined, Template

    source = Path(__file__).with_name("evaluation.html").read_text(encoding="utf-8")
    page = Template(source, autoescape=True, undefined=StrictUndefined, trim_blocks=True).render(
        result=result,
        name=name,
        method=method(result),
        advice=advice(result),
        direction=_direction,
        seen=set(result.pretrained_on),
        notes=notes,
        pieces=_pieces,
    )
    write_whole(path, page.encode(errors="replace"))


def _direction(text: str) -> str:
    """By most of its letters. A browser would go by the first, which may be that of a Latin name."""
    kinds = Counter(map(unicodedata.bidirectional, text))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"


def _pieces(
    text: str, mentions: Sequence[Mention], others: Sequence[Mention]
) -> Iterator[tuple[str, str | None, bool]]:
    """The text in order, each stretch with its label if it has one, and whether that is among `others`."""
    position = 0
    for mention in sorted([*mentions, *others], key=lambda each: each.start):
        yield text[position : mention.start], None, False
        yield mention.text, mention.label, mention in others
        position = mention.end
    yield text[position:], None, False
