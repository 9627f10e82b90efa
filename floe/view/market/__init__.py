"""The scene of the fish market."""
