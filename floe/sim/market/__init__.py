"""Stage 1: the fish market."""
