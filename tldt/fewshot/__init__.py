"""The few-shot study: a typed configuration, and a trial that trains and scores it on one fold."""
