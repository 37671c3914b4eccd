"""A token classifier with fixed labels, which the cross-lingual study fine-tunes."""
