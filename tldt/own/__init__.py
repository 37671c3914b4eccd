"""The study behind `tldt sweep own`: the ready model's settings, on one small labelled file."""
