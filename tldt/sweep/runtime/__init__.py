"""The only part of the engine that uses Ray."""
