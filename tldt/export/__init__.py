"""Turns a sweep's recommended configuration into a model folder, and logs that to MLflow."""
