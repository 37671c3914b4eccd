"""The words that a model reads for a label."""

import re

from tldt.data.text.sentence import Words

_ABBREVIATIONS = {
    "per": "person",
    "pers": "person",
    "loc": "location",
    "org": "organisation",
    "misc": "miscellaneous name",
    "gpe": "country or city",
    "norp": "nationality or group",
    "fac": "facility",
}
_EMPTY_WORDS = {"type", "tag", "label", "class", "ent", "entity", "slot"}


def spell(label: str) -> Words:
    """A label as lower-case words: `timeRange` and `TIME_RANGE` are ("time", "range")."""
    return tuple(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower()))


def label_words(label: str, description: str | None = None) -> Words:
    """Its name without digits or abbreviations, then its description. A code such as T1 has no name."""
    spelt = re.findall(r"\D+", "0".join(spell(label)))
    name = " ".join(_ABBREVIATIONS.get(word, word) for word in spelt).split()
    if all(word in _EMPTY_WORDS or (len(word) < 3 and word.isascii()) for word in name) and (
        re.search(r"\d", label) or len("".join(name)) < 2
    ):
        name = []
    described = re.findall(r"\w+|[^\w\s]", (description or "").lower())
    return (*name, *[":"] * bool(name and described), *described)
