"""The command line: parse, call, print."""

from tldt.cli.sweeps.script import run_script

__all__ = ["run_script"]
