"""Waits for the driver to end, then ends what is left of its Ray and removes its scratch folder.

A driver that is killed leaves Ray's agents running. They are known by the scratch folder in their
command lines, which no other Ray shares. This file runs as a script, and imports nothing of tldt.
"""

import os
import shutil
import sys
from contextlib import suppress

import psutil


def leftovers(scratch: str) -> set[psutil.Process]:
    found = set()
    session = f"{scratch}{os.sep}session_"
    for process in psutil.process_iter(["cmdline"]):
        # Options only: someone's `tail` on a log in the folder is not part of Ray.
        if any(word.startswith("--") and session in word for word in process.info["cmdline"] or ()):
            with suppress(psutil.Error):
                found.update([process, *process.children(recursive=True)])
    return found


def main(scratch: str) -> None:
    sys.stdin.buffer.read()  # Returns when the driver closes the pipe, or dies.
    for _ in range(5):
        if not (processes := leftovers(scratch)):
            break
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(processes, timeout=1)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
