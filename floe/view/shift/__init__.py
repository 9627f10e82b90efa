"""Sushi Chef as it is seen: a close-up of the counter."""
