"""Reads from the text of Ray's error why a worker was lost."""

import re


def explain_loss(error: str) -> tuple[str, bool]:
    """The reason in a few words, and whether the worker's whole node went."""
    if "low on memory" in error:
        return "out of memory: Ray ended its worker", False
    if re.search("node (has died|was terminated|died|was preempted)|placement group was removed", error):
        return "its node was lost", True
    if "creation task" in error:
        return f"its worker could not start: {error.strip().splitlines()[-1]}", False
    return "its worker died, perhaps killed for running out of memory", False
