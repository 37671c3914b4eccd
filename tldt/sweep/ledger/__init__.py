"""A sweep's record on disk."""
