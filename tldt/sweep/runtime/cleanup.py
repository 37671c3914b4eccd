"""Waits for the driver to end, then ends what is left of its Ray and removes its scratch folder.

A driver that is killed leaves Ray's agents running. They are known by the scratch folder that they
use, which no other Ray shares. This file runs as a script, and imports nothing of tldt.
"""

import os
import shutil
import sys
from contextlib import suppress

import psutil


def _leftovers(scratch: str) -> set[psutil.Process]:
    found = set()
    session = f"{scratch}{os.sep}session_"
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            words = process.cmdline()
            if words and words[0].startswith("ray::"):
                # Agents and workers overwrite their command lines, but keep their logs open.
                is_ours = any(file.path.startswith(session) for file in process.open_files())
            else:
                # Options only: someone's `tail` on a log in the folder is not part of Ray.
                is_ours = any(word.startswith("--") and session in word for word in words)
            if is_ours:
                found.update([process, *process.children(recursive=True)])
    return found


def end_leftovers(scratch: str) -> None:
    """Kill every process of the Ray that uses this folder."""
    for _ in range(5):
        if not (processes := _leftovers(scratch)):
            break
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(processes, timeout=1)


if __name__ == "__main__":
    sys.stdin.buffer.read()  # Returns when the driver closes the pipe, or dies.
    end_leftovers(sys.argv[1])
    shutil.rmtree(sys.argv[1], ignore_errors=True)
