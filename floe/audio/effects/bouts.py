"""The wrestlers."""
