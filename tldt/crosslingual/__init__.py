"""The cross-lingual study: train on some languages, by fine-tuning or few-shot, and test on another."""
