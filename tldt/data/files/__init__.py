"""From a file's bytes to its lines, within limits, and with errors that name the place."""
