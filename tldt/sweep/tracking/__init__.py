"""Mirrors the ledger into MLflow. Nothing is ever read back, so an outage costs nothing."""
