"""Errors, files, settings, stages and checkpoints, which every other package may use."""
