"""The command line: parse, call, print."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tldt.cli.exits import guarded

if TYPE_CHECKING:
    from tldt.sweep import Sweep


def run_script(sweep: "Sweep") -> None:
    """Run a sweep with the flags of `tldt sweep`, which it takes from `sys.argv`.

    Args:
        sweep: What to run, resume or extend.

    Raises:
        SystemExit: With the sweep's exit status. A mistake in a setting or a file gives a message and 2.
    """
    from tldt.cli.sweeps.script import launch  # Here, so that commands which tag load no sweep engine.

    if sys._getframe(1).f_globals["__name__"].startswith("tldt_shipped_"):
        return  # A worker or an exported model runs this script only for the parts that it defines.
    file = getattr(sys.modules["__main__"], "__file__", None)
    sys.exit(guarded(lambda: launch(sweep, sys.argv[1:], script=Path(file) if file else None)))
