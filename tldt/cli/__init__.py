"""The command line: parse, call, print."""

from tldt.cli.script import run_script

__all__ = ["run_script"]
