"""Reads labelled text and input to tag, whatever their format."""
