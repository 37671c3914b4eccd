"""Exported models: their folders, and tagging with them. Nothing here imports Ray, Optuna or MLflow."""
