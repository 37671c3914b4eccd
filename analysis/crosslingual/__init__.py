"""The report's sections for the cross-lingual study."""
