"""The fans."""
