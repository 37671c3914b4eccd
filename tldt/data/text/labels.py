"""The words that a model reads for a label."""

import re

from tldt.model.encoder.pieces import Words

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


def label_words(label: str, description: str | None = None) -> Words:
    """Such as ("time", "range") for timeRange. A code such as T1 says nothing, and has none."""
    spelt = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower())
    name = " ".join(_ABBREVIATIONS.get(word, word) for word in spelt).split()
    if all(word in _EMPTY_WORDS or (len(word) < 3 and word.isascii()) for word in name) and (
        re.search(r"\d", label) or len("".join(name)) < 2
    ):
        name = []
    described = re.findall(r"\w+|[^\w\s]", (description or "").lower())
    return (*name, *[":"] * bool(name and described), *described)
