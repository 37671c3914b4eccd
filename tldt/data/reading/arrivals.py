"""Reads ahead of a consumer that must not wait for what a pipe has yet to send.

An ONNX folder gets a copy of this file.
"""

import threading
from collections.abc import Iterable, Iterator
from queue import Empty, Queue
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_AHEAD = 200


class Arrivals(Generic[T]):
    """The values of a source, which a thread fetches. Its error is raised after all that came before it."""

    def __init__(self, source: Iterable[T], ahead: int) -> None:
        self._queue: Queue[tuple[T] | Exception | None] = Queue(ahead)
        self._has_ended = False
        self._error: Exception | None = None
        threading.Thread(target=self._fetch, args=(source,), daemon=True).start()

    def __iter__(self) -> Iterator[T]:
        while found := self.take(1):
            yield from found
        self.raise_error()

    def take(self, most: int, patience: float | None = None) -> list[T]:
        """Wait for one value, and then no longer than `patience` for each further one. Empty at the end."""
        found: list[T] = []
        while len(found) < most and not self._has_ended:
            try:
                entry = self._queue.get(timeout=patience if found else None)
            except Empty:
                break
            if isinstance(entry, tuple):
                found += entry
            else:
                self._has_ended, self._error = True, entry
        return found

    def raise_error(self) -> None:
        """Raise the source's error, if it ended with one."""
        if self._error:
            raise self._error

    def _fetch(self, source: Iterable[T]) -> None:
        try:
            for value in source:
                self._queue.put((value,))
            self._queue.put(None)
        except Exception as error:
            self._queue.put(error)


def as_they_come(source: Iterable[T]) -> Iterator[list[T]]:
    """Yield what a pipe has sent so far, before waiting for more."""
    arrivals = Arrivals(source, _MOST_AHEAD)
    while arrived := arrivals.take(_MOST_AHEAD, patience=0.01):
        yield arrived
    arrivals.raise_error()


def look_ahead(source: Iterable[T], count: int) -> tuple[list[T], Iterator[T]]:
    """Return a source's first values, and then all of them. An error among the first waits for its turn."""
    values, head, error = iter(source), list[T](), None
    try:
        while len(head) < count:
            head.append(next(values))
    except StopIteration:
        pass
    except Exception as raised:
        error = raised

    def whole() -> Iterator[T]:
        yield from head
        if error:
            raise error
        yield from values

    return head, whole()
