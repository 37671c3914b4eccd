"""Trains an encoder on many corpora, so that it learns to follow label names and a few examples."""
