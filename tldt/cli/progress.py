"""Shows a sweep's notes and progress on standard error: a bar on a terminal, or else a line now and then."""

import sys
import time
from datetime import timedelta
from typing import Self

from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn
from rich.progress import Progress as Bars

from tldt.cli.printing import plain_console
from tldt.sweep.search.usage import TRIALS

_SECONDS_BETWEEN_LINES = 20
_LEAST_TIMED = 2


class Progress:
    """The `Listener` of the command line."""

    def __init__(self) -> None:
        self._console = plain_console(sys.stderr, soft_wrap=True)
        self._bars = Bars(
            TextColumn("{task.description}"),
            BarColumn(bar_width=24),
            MofNCompleteColumn(),
            TextColumn("{task.fields[detail]}", markup=False),
            console=self._console,
            refresh_per_second=2,
        )
        self._tasks: dict[str, TaskID] = {}
        self._shown: dict[str, float] = {}
        self._first_step: dict[str, tuple[float, float]] = {}
        self._last_line = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._tasks:
            self._bars.stop()

    def note(self, message: str) -> None:
        self._console.print(message)

    def progress(self, stage: str, done: float, total: int, detail: str = "") -> None:
        has_moved = self._shown.setdefault(stage, done) != done
        if has_moved:
            # The pace is taken from the first step on, which leaves out start-up and resumed work.
            self._first_step.setdefault(stage, (time.monotonic(), done))
        if stage != TRIALS:
            # Trials that wait for a backbone come far more slowly than those after it will.
            self._first_step.pop(TRIALS, None)
        detail = ", ".join(filter(None, [self._time_left(stage, done, total), detail]))
        if self._console.is_terminal:
            if stage not in self._tasks:
                self._bars.start()
                self._tasks[stage] = self._bars.add_task(stage, detail="")
            self._bars.update(self._tasks[stage], completed=done, total=total, detail=detail)
        elif has_moved and (done == total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES):
            self._shown[stage], self._last_line = done, time.monotonic()
            self.note(f"{stage} {int(done)}/{total}  {detail}".strip())

    def _time_left(self, stage: str, done: float, total: int) -> str:
        since, first = self._first_step.get(stage, (0.0, done))
        if not first < done < total or (seconds := time.monotonic() - since) < _LEAST_TIMED:
            return ""
        left = seconds / (done - first) * (total - done)
        return f"{timedelta(seconds=round(left))} left"
