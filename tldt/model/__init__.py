"""Encoders, emissions, transitions and the systems that join them."""
