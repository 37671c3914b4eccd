"""One module per command, found by its file name.

Each has a docstring, `add_arguments(parser)` and `run(args)`, which may return an exit status.
Heavy imports go inside `run`, so that `tldt --help` stays quick.
"""
