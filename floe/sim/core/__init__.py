"""The mechanisms that every place is built from."""
