"""Corpora, tags, episodes and folds. Imports no torch, so that checking a file is quick."""
