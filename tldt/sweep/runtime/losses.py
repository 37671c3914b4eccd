"""Lost workers: makes Tune report every one, and reads from the text of Ray's error why it was lost."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ray.air.execution._internal.actor_manager import RayActorManager
from ray.exceptions import OutOfMemoryError, RayActorError


@contextmanager
def surviving_memory_kills() -> Iterator[None]:
    """Tune's loop crashes when Ray's memory monitor ends a worker, and has no public hook for it.

    So pyproject.toml admits only the Ray on which this patch is tested.
    """
    manager: Any = RayActorManager
    original = manager._actor_task_failed

    def failed(self: Any, tracked_actor_task: Any, exception: Exception) -> None:
        if isinstance(exception, OutOfMemoryError):
            exception = RayActorError(error_msg=str(exception))
        original(self, tracked_actor_task, exception)

    manager._actor_task_failed = failed
    try:
        yield
    finally:
        manager._actor_task_failed = original


def explain_loss(error: str) -> tuple[str, bool]:
    """The reason in a few words, and whether the worker's whole node went."""
    if "low on memory" in error:
        return "out of memory: Ray ended its worker", False
    if re.search("node (has died|was terminated|died|was preempted)|placement group was removed", error):
        return "its node was lost", True
    if "creation task" in error:
        return f"its worker could not start: {error.strip().splitlines()[-1]}", False
    return "its worker died, perhaps killed for running out of memory", False
