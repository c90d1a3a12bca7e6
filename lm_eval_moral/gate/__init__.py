"""Fails a checkpoint whose answers have drifted from a baseline's by enough to matter."""
