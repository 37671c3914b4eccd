"""Runs `tldt` as on a read-only file system. Permissions would not do, since root ignores them."""

import errno
import os
import runpy
import sys


def refuse_writes(event, arguments):
    opens_to_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if (opens_to_write and arguments[0] != os.devnull) or event == "os.mkdir":
        raise OSError(errno.EROFS, os.strerror(errno.EROFS), arguments[0])


if __name__ == "__main__":
    sys.addaudithook(refuse_writes)
    runpy.run_module("tldt.cli.main", run_name="__main__")
