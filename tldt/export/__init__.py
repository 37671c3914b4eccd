"""Writes model folders: a sweep's recommended configuration, which is logged to MLflow too, and `base`."""
