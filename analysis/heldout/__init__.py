"""The report's sections for the study of pre-training."""
