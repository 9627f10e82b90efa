"""Stage 2: the sushi restaurant and its rice terraces."""
