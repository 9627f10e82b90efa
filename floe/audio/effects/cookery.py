"""The cooking game."""
