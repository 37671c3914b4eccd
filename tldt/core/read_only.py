"""Lets torch be imported in a container that has nowhere to write."""

import os
import tempfile


def allow_no_temporary_folder() -> None:
    """torch and dill ask for a temporary folder when they are imported, though tagging puts nothing in it."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        tempfile.tempdir = os.sep
        # torch would make this folder, unless it exists.
        os.environ.setdefault("TORCHINDUCTOR_CACHE_DIR", os.sep)
