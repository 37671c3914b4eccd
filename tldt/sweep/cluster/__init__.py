"""Writes and checks the file that `ray up` takes."""
