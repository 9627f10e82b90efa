"""The scene of the restaurant and its farm."""
