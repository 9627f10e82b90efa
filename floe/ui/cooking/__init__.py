"""The cooking game at the pot."""
