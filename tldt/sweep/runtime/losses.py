"""Reads from Ray's error why a worker was lost."""

import re

from ray.exceptions import OutOfMemoryError


def explain_loss(error: BaseException | None) -> tuple[str, bool]:
    """The reason in a few words, and whether the worker's whole node went."""
    text = str(error)
    if isinstance(error, OutOfMemoryError) or "low on memory" in text:
        return "out of memory: Ray ended its worker", False
    if getattr(error, "preempted", False) or re.search("node (has died|was terminated|died)", text):
        return "its node was lost", True
    return "its worker died, perhaps killed for running out of memory", False
