"""For the processes that are tldt's own. As a library, it leaves the collector alone."""

import gc


def collect_rarely() -> None:
    """At its usual rate, Python spends a sixth of start-up on scanning the objects that imports create."""
    gc.set_threshold(50_000)
